#include "app/engine/cuda/loaded_module.h"

#include <cuda_occupancy.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "app/engine/compile/signature.h"
#include "app/engine/ptx/unit.h"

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

  void addCaptured(const Argument& argument, const Addresses& addresses) {
    const auto bytes = std::as_bytes(std::span(argument.bytes));
    pointers.push_back(slots_.emplace_back(bytes.begin(), bytes.end()).data());
    for (const Relocation& pointer : argument.pointers) {
      const void* address = static_cast<std::byte*>(addresses.at(pointer.buffer)) + pointer.offset;
      std::memcpy(slots_.back().data() + pointer.at, &address, sizeof address);
    }
  }

  // As the type that the kernel declares.
  void addNumber(double value, const std::string& type) {
    switch (passingOf(type)) {
      case Passing::Float:
        return add(static_cast<float>(value));
      case Passing::Double:
        return add(value);
      case Passing::Int64:
        return add(static_cast<std::int64_t>(value));
      default:
        return add(static_cast<std::uint32_t>(static_cast<std::int64_t>(value)));
    }
  }

  std::vector<void*> pointers;

 private:
  std::vector<std::vector<std::byte>> slots_;
};

// Boxes of 16-bit elements, 64 wide and swizzled: see kernels/matmul/advanced/hopper.cuh. With no
// rows, the map only fills the place of one that the kernel does not use.
CUtensorMap tensorMapOf(void* matrix, const Buffer& buffer, cuuint32_t boxRows) {
  if (boxRows == 0) return {};
  const std::array<cuuint64_t, 2> extents{static_cast<cuuint64_t>(buffer.columns),
                                          static_cast<cuuint64_t>(buffer.count / buffer.columns)};
  const cuuint64_t rowBytes = extents[0] * 2;
  const std::array<cuuint32_t, 2> box{64, boxRows};
  const std::array<cuuint32_t, 2> steps{1, 1};
  CUtensorMap map{};
  check(DRIVER(cuTensorMapEncodeTiled)(
            &map, CU_TENSOR_MAP_DATA_TYPE_UINT16, 2, matrix, extents.data(), &rowBytes, box.data(),
            steps.data(), CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B,
            CU_TENSOR_MAP_L2_PROMOTION_L2_128B, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE),
        "describing a matrix to the TMA unit");
  return map;
}

std::shared_ptr<Arguments> argumentsFor(const Launch& launch, const std::vector<Buffer>& buffers,
                                        const Addresses& addresses,
                                        const std::vector<std::string>& parameters) {
  auto arguments = std::make_shared<Arguments>();
  for (const Argument& argument : launch.arguments) {
    if (argument.kind == Argument::Kind::Captured) arguments->addCaptured(argument, addresses);
  }
  // A kernel may leave out the last arguments. A captured one's types are not known.
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const Argument& argument = launch.arguments.at(i);
    if (argument.kind == Argument::Kind::Pointer) {
      arguments->add(addresses.at(argument.name));
    } else if (argument.kind == Argument::Kind::TensorMap) {
      arguments->add(tensorMapOf(addresses.at(argument.name),
                                 *std::ranges::find(buffers, argument.name, &Buffer::name),
                                 static_cast<cuuint32_t>(argument.value)));
    } else {
      arguments->addNumber(argument.value, parameters[i]);
    }
  }
  return arguments;
}

std::vector<CUlaunchAttribute> attributesOf(const Launch& launch) {
  std::vector<CUlaunchAttribute> attributes;
  if (launch.clusterBlocks > 1) {
    attributes.push_back({CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION});
    attributes.back().value.clusterDim = {static_cast<unsigned>(launch.clusterBlocks), 1, 1};
  }
  if (launch.startsEarly) {
    attributes.push_back({CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION});
    attributes.back().value.programmaticStreamSerializationAllowed = 1;
  }
  return attributes;
}

}  // namespace

CUresult LoadedModule::unload(CUmodule module) {
  return DRIVER(cuModuleUnload)(module);
}

LoadedModule::LoadedModule(std::shared_ptr<const CompiledProgram> compiled)
    : compiled_(std::move(compiled)) {
  findDriverFunction("cuModuleUnload");  // Now, because a dead context could not look it up.
  CUmodule module = nullptr;
  check(DRIVER(cuModuleLoadData)(&module, compiled_->cubin.data()), "loading the kernel");
  module_.reset(module);
  for (const CompiledKernel& kernel : compiled_->kernels) kernels_.emplace_back(module, kernel);
}

void* LoadedModule::variable(const char* name) const {
  CUdeviceptr address = 0;
  check(DRIVER(cuModuleGetGlobal)(&address, nullptr, handle(), name), "finding a variable");
  return std::bit_cast<void*>(address);
}

const std::map<std::string, std::span<std::byte>>& LoadedModule::variables() const {
  if (variables_) return *variables_;
  variables_.emplace();
  for (const std::string& name : ptx::Unit(compiled_->ptx, {}, {}).variables()) {
    CUdeviceptr start = 0;
    std::size_t bytes = 0;
    const CUresult status = DRIVER(cuModuleGetGlobal)(&start, &bytes, handle(), name.c_str());
    if (status == CUDA_ERROR_NOT_FOUND) continue;
    check(status, "finding a variable");
    (*variables_)[ptx::demangle(name)] = {std::bit_cast<std::byte*>(start), bytes};
  }
  return *variables_;
}

std::span<std::byte> LoadedModule::findVariable(const std::string& symbol) const {
  const auto found = variables().find(ptx::demangle(symbol));
  return found != variables().end() ? found->second : std::span<std::byte>();
}

LoadedKernel::LoadedKernel(CUmodule module, const CompiledKernel& compiled)
    : parameters_(compiled.parameters) {
  check(DRIVER(cuModuleGetFunction)(&function_, module, compiled.symbol.c_str()),
        "finding the kernel");
}

int LoadedKernel::attribute(CUfunction_attribute which) const {
  int value = 0;
  check(DRIVER(cuFuncGetAttribute)(&value, which, function_), "reading the kernel's attributes");
  return value;
}

void LoadedKernel::reserveResources(const Launch& launch) const {
  const int mostThreads = attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
  if (launch.block.volume() > mostThreads) {
    throw Error(
        phrase("A block of %1 threads is too large: this kernel, with %2 registers per "
               "thread, can have %3.",
               launch.block.volume(), attribute(CU_FUNC_ATTRIBUTE_NUM_REGS), mostThreads));
  }
  int mostShared = 0;
  check(cudaDeviceGetAttribute(&mostShared, cudaDevAttrMaxSharedMemoryPerBlockOptin,
                               currentOrdinal()),
        "querying the device");
  requireSharedMemory(launch.sharedBytes + attribute(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES),
                      mostShared);
  // Another launch of the same kernel may have asked for more.
  if (launch.sharedBytes > attribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES)) {
    check(DRIVER(cuFuncSetAttribute)(function_, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                     launch.sharedBytes),
          "reserving shared memory");
  }
}

Action LoadedKernel::bind(const Launch& launch, const std::vector<Buffer>& buffers,
                          const Addresses& addresses) const {
  reserveResources(launch);
  const auto arguments = argumentsFor(launch, buffers, addresses, parameters_);
  if (launch.cooperative) {
    return [arguments, function = function_, grid = launch.grid, block = launch.block,
            shared = launch.sharedBytes] {
      const CUresult status =
          DRIVER(cuLaunchCooperativeKernel)(function, grid.x, grid.y, grid.z, block.x, block.y,
                                            block.z, shared, nullptr, arguments->pointers.data());
      if (status == CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE)
        throw Error(
            phrase("Its blocks may wait for one another, and they would not all fit on the GPU."));
      check(status, "launching the kernel");
    };
  }
  if (auto attributes = attributesOf(launch); !attributes.empty()) {
    return [arguments, attributes, launch, function = function_,
            launchKernel = DRIVER(cuLaunchKernelEx)]() mutable {
      const auto u = [](std::int64_t value) { return static_cast<unsigned>(value); };
      const CUlaunchConfig config{u(launch.grid.x),      u(launch.grid.y),
                                  u(launch.grid.z),      u(launch.block.x),
                                  u(launch.block.y),     u(launch.block.z),
                                  u(launch.sharedBytes), nullptr,
                                  attributes.data(),     static_cast<unsigned>(attributes.size())};
      check(launchKernel(&config, function, arguments->pointers.data(), nullptr),
            "launching the kernel");
    };
  }
  const auto launchKernel = DRIVER(cuLaunchKernel);
  return [=, function = function_, grid = launch.grid, block = launch.block,
          shared = launch.sharedBytes] {
    check(launchKernel(function, grid.x, grid.y, grid.z, block.x, block.y, block.z, shared, nullptr,
                       arguments->pointers.data(), nullptr),
          "launching the kernel");
  };
}

Occupancy LoadedKernel::occupancy(const Launch& launch) const {
  const int staticShared = attribute(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
  Occupancy facts{.gridBlocks = launch.grid.volume(),
                  .blockThreads = static_cast<int>(launch.block.volume()),
                  .registers = attribute(CU_FUNC_ATTRIBUTE_NUM_REGS),
                  .sharedBytes = staticShared + launch.sharedBytes,
                  .localBytes = attribute(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES)};
  check(DRIVER(cuOccupancyMaxActiveBlocksPerMultiprocessor)(&facts.blocksPerSm, function_,
                                                            facts.blockThreads, launch.sharedBytes),
        "computing occupancy");

  // The driver gives only the answer; the toolkit's calculator gives each limit behind it.
  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, currentOrdinal()), "querying the device");
  cudaFuncAttributes attributes{};
  attributes.maxThreadsPerBlock = attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
  attributes.numRegs = facts.registers;
  attributes.sharedSizeBytes = staticShared;
  attributes.maxDynamicSharedSizeBytes = launch.sharedBytes;
  const cudaOccDeviceProp card(properties);
  const cudaOccFuncAttributes kernel(attributes);
  const cudaOccDeviceState state;
  cudaOccResult limits{};
  if (cudaOccMaxActiveBlocksPerMultiprocessor(&limits, &card, &kernel, &state, facts.blockThreads,
                                              launch.sharedBytes) == CUDA_OCC_SUCCESS &&
      limits.activeBlocksPerMultiprocessor == facts.blocksPerSm) {
    facts.byThreads = limits.blockLimitWarps;
    facts.byRegisters = facts.registers > 0 ? limits.blockLimitRegs : 0;
    facts.byShared = facts.sharedBytes > 0 ? limits.blockLimitSharedMem : 0;
    facts.byBlockCap = limits.blockLimitBlocks;
  }
  return facts;
}

}  // namespace roofline
