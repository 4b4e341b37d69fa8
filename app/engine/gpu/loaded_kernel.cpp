#include "app/engine/gpu/loaded_kernel.h"

#include <cuda_occupancy.h>

#include <cstring>

#include "app/core/format.h"
#include "app/engine/gpu/signature.h"

namespace roofline {
namespace {

// A kernel's arguments, each in a slot of its own.
class Arguments {
 public:
  template <typename T>
  void add(const T& value) {
    slots_.emplace_back(sizeof value);
    std::memcpy(slots_.back().data(), &value, sizeof value);
    pointers.push_back(slots_.back().data());
  }

  // As the type that the kernel declares, if it takes this argument at all.
  void addNumber(auto value, const std::vector<std::string>& parameters) {
    if (pointers.size() >= parameters.size()) return;
    switch (passingOf(parameters[pointers.size()])) {
      case Passing::Float:
        return add(static_cast<float>(value));
      case Passing::Double:
        return add(static_cast<double>(value));
      case Passing::Int64:
        return add(static_cast<std::int64_t>(value));
      default:
        return add(static_cast<std::uint32_t>(value));
    }
  }

  std::vector<void*> pointers;

 private:
  std::vector<std::vector<std::byte>> slots_;
};

// Boxes of 64 x 64 16-bit elements, swizzled: see kernels/matmul/hopper.cuh.
CUtensorMap tensorMapOf(const void* matrix, std::array<std::int64_t, 2> shape) {
  const std::array<cuuint64_t, 2> extents{static_cast<cuuint64_t>(shape[1]),
                                          static_cast<cuuint64_t>(shape[0])};
  const cuuint64_t rowBytes = extents[0] * 2;
  const std::array<cuuint32_t, 2> box{64, 64};
  const std::array<cuuint32_t, 2> steps{1, 1};
  CUtensorMap map{};
  check(DRIVER(cuTensorMapEncodeTiled)(
            &map, CU_TENSOR_MAP_DATA_TYPE_UINT16, 2, const_cast<void*>(matrix), extents.data(),
            &rowBytes, box.data(), steps.data(), CU_TENSOR_MAP_INTERLEAVE_NONE,
            CU_TENSOR_MAP_SWIZZLE_128B, CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
            CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE),
        "describing a matrix to the copy engine");
  return map;
}

std::shared_ptr<Arguments> argumentsFor(const Plan& plan, const Operands& operands,
                                        const std::vector<std::string>& parameters) {
  auto arguments = std::make_shared<Arguments>();
  for (const void* input : operands.inputs) arguments->add(input);
  arguments->add(operands.output);
  for (const std::int64_t extent : operands.size) arguments->addNumber(extent, parameters);
  for (const double scalar : plan.scalars) arguments->addNumber(scalar, parameters);
  for (std::size_t i = 0; i < plan.tensorMaps.size(); ++i) {
    arguments->add(tensorMapOf(i < operands.inputs.size() ? operands.inputs[i] : operands.output,
                               plan.tensorMaps[i]));
  }
  return arguments;
}

}  // namespace

CUresult LoadedKernel::unload(CUmodule module) {
  return DRIVER(cuModuleUnload)(module);
}

LoadedKernel::LoadedKernel(const CompiledKernel& compiled) : parameters_(compiled.parameters) {
  findDriverFunction("cuModuleUnload");  // Now, because a dead context could not look it up.
  CUmodule module = nullptr;
  check(DRIVER(cuModuleLoadData)(&module, compiled.cubin.data()), "loading the kernel");
  module_.reset(module);
  check(DRIVER(cuModuleGetFunction)(&function_, module, compiled.symbol.c_str()),
        "finding the kernel");
}

int LoadedKernel::attribute(CUfunction_attribute which) const {
  int value = 0;
  check(DRIVER(cuFuncGetAttribute)(&value, which, function_), "reading the kernel's attributes");
  return value;
}

void LoadedKernel::reserveResources(const Plan& plan) const {
  const int mostThreads = attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
  if (plan.block.volume() > mostThreads) {
    throw Refusal(
        phrase("A block of %1 threads is too large: this kernel, with %2 registers a "
               "thread, can have %3.",
               plan.block.volume(), attribute(CU_FUNC_ATTRIBUTE_NUM_REGS), mostThreads));
  }
  int mostShared = 0;
  check(cudaDeviceGetAttribute(&mostShared, cudaDevAttrMaxSharedMemoryPerBlockOptin,
                               currentOrdinal()),
        "querying the device");
  const int shared = plan.sharedBytes + attribute(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
  if (shared > mostShared) {
    throw Refusal(phrase("This launch needs %1 of shared memory a block, and the card has %2.",
                         formatBinaryBytes(shared), formatBinaryBytes(mostShared)));
  }
  if (plan.sharedBytes > 0) {
    check(DRIVER(cuFuncSetAttribute)(function_, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                     plan.sharedBytes),
          "reserving shared memory");
  }
}

Launch LoadedKernel::prepare(const Plan& plan, const Operands& operands) const {
  reserveResources(plan);
  const auto arguments = argumentsFor(plan, operands, parameters_);
  const auto launch = DRIVER(cuLaunchKernel);
  return [=, this, grid = plan.grid, block = plan.block, shared = plan.sharedBytes] {
    check(launch(function_, grid.x, grid.y, grid.z, block.x, block.y, block.z, shared, nullptr,
                 arguments->pointers.data(), nullptr),
          "launching the kernel");
  };
}

Occupancy LoadedKernel::occupancy(const Plan& plan) const {
  const int staticShared = attribute(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
  Occupancy facts{.gridBlocks = plan.grid.volume(),
                  .blockThreads = static_cast<int>(plan.block.volume()),
                  .registers = attribute(CU_FUNC_ATTRIBUTE_NUM_REGS),
                  .sharedBytes = staticShared + plan.sharedBytes,
                  .localBytes = attribute(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES)};
  check(DRIVER(cuOccupancyMaxActiveBlocksPerMultiprocessor)(&facts.blocksPerSm, function_,
                                                            facts.blockThreads, plan.sharedBytes),
        "computing occupancy");

  // The driver gives only the answer; the toolkit's calculator gives each limit behind it.
  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, currentOrdinal()), "querying the device");
  cudaFuncAttributes attributes{};
  attributes.maxThreadsPerBlock = attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
  attributes.numRegs = facts.registers;
  attributes.sharedSizeBytes = staticShared;
  attributes.maxDynamicSharedSizeBytes = plan.sharedBytes;
  const cudaOccDeviceProp card(properties);
  const cudaOccFuncAttributes kernel(attributes);
  const cudaOccDeviceState state;
  cudaOccResult limits{};
  if (cudaOccMaxActiveBlocksPerMultiprocessor(&limits, &card, &kernel, &state, facts.blockThreads,
                                              plan.sharedBytes) == CUDA_OCC_SUCCESS &&
      limits.activeBlocksPerMultiprocessor == facts.blocksPerSm) {
    facts.byThreads = limits.blockLimitWarps;
    facts.byRegisters = facts.registers > 0 ? limits.blockLimitRegs : 0;
    facts.byShared = facts.sharedBytes > 0 ? limits.blockLimitSharedMem : 0;
    facts.byBlockCap = limits.blockLimitBlocks;
  }
  return facts;
}

}  // namespace roofline
