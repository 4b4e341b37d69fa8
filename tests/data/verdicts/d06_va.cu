// A general strided-tensor add takes each of three indices apart with run-time / and % for five
// axes.

// block: 256
// grid: N / 256

// Innermost axis first. The outermost axis takes whatever is left.
struct Layout {
  unsigned extent[5];
  unsigned stride[6];
};
__constant__ Layout layouts[3] = {
    {{96, 20, 12, 8, 4}, {1, 96, 1920, 23040, 184320, 737280}},
    {{96, 20, 12, 8, 4}, {1, 96, 1920, 23040, 184320, 737280}},
    {{96, 20, 12, 8, 4}, {1, 96, 1920, 23040, 184320, 737280}},
};

__device__ unsigned offsetOf(const Layout& layout, unsigned i) {
  unsigned offset = 0;
  for (int axis = 0; axis < 5; ++axis) {
    offset += i % layout.extent[axis] * layout.stride[axis];
    i /= layout.extent[axis];
  }
  return offset + i * layout.stride[5];
}

template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[offsetOf(layouts[2], i)] = a[offsetOf(layouts[0], i)] + b[offsetOf(layouts[1], i)];
}
