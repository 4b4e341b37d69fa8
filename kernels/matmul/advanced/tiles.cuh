// A Tile is the inner loop of an earlier step, made to take any Shape (see job.cuh). One example is
// FmaTile<float, Shape<128, 256, 64, 64, 16, 3, 1, 1, 0>>. Tile::run(problem, count, jobAt) does
// this block's share of the jobs from jobAt(0) to jobAt(count - 1).
#pragma once

#include "kernels/matmul/advanced/tile_dmma.cuh"
#include "kernels/matmul/advanced/tile_fma.cuh"
#include "kernels/matmul/advanced/tile_mma.cuh"
#include "kernels/matmul/advanced/tile_wgmma.cuh"
