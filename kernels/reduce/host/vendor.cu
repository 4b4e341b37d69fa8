// NVIDIA's CUB library: one kernel for the blocks' sums and a second one to add those.
#include <cub/device/device_reduce.cuh>

#include "app/engine/cuda/device_types.cuh"

namespace roofline::reduce {

struct AddInFloat {
  template <typename A, typename B>
  __host__ __device__ float operator()(A a, B b) const {
    return float(a) + float(b);
  }
};

// With no scratch memory, CUB only says how much it needs.
template <typename T>
void sum(void* scratch, std::size_t& scratchBytes, const Operands& operands) {
  const T* values = operands.input<T>(0);
  auto* total = operands.out<Widened<T>>();
  const std::int64_t n = operands.size[0];
  if constexpr (sizeof(T) == 2) {
    check(cub::DeviceReduce::Reduce(scratch, scratchBytes, values, total, n, AddInFloat{}, 0.0F),
          "calling CUB");
  } else {
    check(cub::DeviceReduce::Sum(scratch, scratchBytes, values, total, n), "calling CUB");
  }
}

Action prepareVendor(const Operands& operands) {
  return withDeviceType(operands.dtype, [&]<typename T>(T) -> Action {
    std::size_t bytes = 0;
    sum<T>(nullptr, bytes, operands);
    const auto scratch = std::make_shared<DeviceMemory>(bytes);
    return [=]() mutable { sum<T>(scratch->get(), bytes, operands); };
  });
}

}  // namespace roofline::reduce
