// NVIDIA's CUB library. It chooses its own launch shape and load width.
#include <cub/version.cuh>
#if CUB_VERSION >= 200800
#include <cub/device/device_transform.cuh>
#else
#include <cub/device/device_for.cuh>
#endif

#include "app/engine/cuda/device_types.cuh"

namespace roofline::vector_add {

template <typename T>
struct Add {
  const T* a;
  const T* b;
  T* c;

  __device__ T operator()(T x, T y) const { return T(Widened<T>(x) + Widened<T>(y)); }
  __device__ void operator()(std::int64_t i) const { c[i] = (*this)(a[i], b[i]); }
};

template <typename T>
cudaError_t add(const T* a, const T* b, T* c, std::int64_t n) {
#if CUB_VERSION >= 200800
  return cub::DeviceTransform::Transform(cuda::std::make_tuple(a, b), c, n, Add<T>{});
#else  // CUDA 12.8 has no DeviceTransform.
  return cub::DeviceFor::Bulk(n, Add<T>{a, b, c});
#endif
}

Action prepareVendor(const Operands& operands) {
  return withDeviceType(operands.dtype, [&]<typename T>(T) -> Action {
    return [operands] {
      check(add(operands.input<T>(0), operands.input<T>(1), operands.out<T>(), operands.size[0]),
            "calling CUB");
    };
  });
}

}  // namespace roofline::vector_add
