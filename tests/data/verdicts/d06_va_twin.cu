// The axes are powers of two, so shifts and masks take the index apart.
// block: 256
// grid: N / 256

// Innermost axis first. The outermost axis takes whatever is left.
struct Layout {
  unsigned bits[5];
  unsigned stride[6];
};
__constant__ Layout layouts[3] = {
    {{7, 4, 4, 3, 2}, {1, 128, 2048, 32768, 262144, 1048576}},
    {{7, 4, 4, 3, 2}, {1, 128, 2048, 32768, 262144, 1048576}},
    {{7, 4, 4, 3, 2}, {1, 128, 2048, 32768, 262144, 1048576}},
};

__device__ unsigned offsetOf(const Layout& layout, unsigned i) {
  unsigned offset = 0;
  for (int axis = 0; axis < 5; ++axis) {
    const unsigned rest = i >> layout.bits[axis];
    offset += (i - (rest << layout.bits[axis])) * layout.stride[axis];
    i = rest;
  }
  return offset + i * layout.stride[5];
}

template <typename T>
__global__ void vectorAdd(const T* a, const T* b, T* c, long long n) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[offsetOf(layouts[2], i)] = a[offsetOf(layouts[0], i)] + b[offsetOf(layouts[1], i)];
}
