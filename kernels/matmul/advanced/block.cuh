// What the advanced steps need to know of their block.
#pragma once

// The block's row of tiles. A grid's y ends at 65,535, so a taller one continues in z.
__device__ inline int tileRow() {
  return blockIdx.y + blockIdx.z * gridDim.y;
}

// The block's dynamic shared memory, as an array of T.
template <typename T>
__device__ T* sharedMemory() {
  extern __shared__ __align__(1024) unsigned char sharedBytes[];
  return reinterpret_cast<T*>(sharedBytes);
}

// Inline PTX names shared memory by a 32-bit offset.
__device__ inline unsigned sharedOffset(const void* pointer) {
  return unsigned(__cvta_generic_to_shared(pointer));
}
