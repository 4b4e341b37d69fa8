// The same ideas on the CPU: tiles that stay in its caches, and a block of sums that stays in its
// vector registers. With OpenMP, the cores share the tiles of C.
#include <array>
#include <memory>

#include "app/engine/cuda/cpu_support.h"

namespace roofline::matmul {
namespace {

constexpr int side = 128;
template <typename Value>
using Tile = std::array<std::array<Value, side>, side>;

struct Window {
  std::int64_t row, col;
  int rows, cols;
};

int clipped(std::int64_t first, std::int64_t total) {
  return static_cast<int>(std::min<std::int64_t>(side, total - first));
}

template <typename T>
VECTORISED void stage(Tile<cpu::Acc<T>>& tile, const T* matrix, std::int64_t pitch, Window window) {
  for (int i = 0; i < window.rows; ++i) {
    const T* row = matrix + (window.row + i) * pitch + window.col;
    for (int j = 0; j < window.cols; ++j) tile[i][j] = cpu::widen(row[j]);
  }
}

// Rounds rows and cols up to whole register blocks; the extra sums are never stored.
template <typename Value>
VECTORISED void multiply(Tile<Value>& c, const Tile<Value>& a, const Tile<Value>& b, int rows,
                         int cols, int depth) {
  constexpr int height = 4;
  constexpr int width = 64 / sizeof(Value);
  for (int col = 0; col < cols; col += width) {
    for (int row = 0; row < rows; row += height) {
      std::array<std::array<Value, width>, height> sum{};
      for (int k = 0; k < depth; ++k) {
#pragma GCC unroll 4
        for (int i = 0; i < height; ++i) {
#pragma omp simd
          for (int j = 0; j < width; ++j) sum[i][j] += a[row + i][k] * b[k][col + j];
        }
      }
      for (int i = 0; i < height; ++i) {
        for (int j = 0; j < width; ++j) c[row + i][col + j] += sum[i][j];
      }
    }
  }
}

template <typename T>
void computeTile(const Operands& operands, Window window) {
  struct alignas(64) Tiles {
    Tile<cpu::Acc<T>> a, b, c;
  };
  const std::int64_t n = operands.size[1];
  const std::int64_t k = operands.size[2];
  const auto tiles = std::make_unique<Tiles>();
  for (std::int64_t first = 0; first < k; first += side) {
    const int depth = clipped(first, k);
    stage(tiles->a, operands.input<T>(0), k, {window.row, first, window.rows, depth});
    stage(tiles->b, operands.input<T>(1), n, {first, window.col, depth, window.cols});
    multiply(tiles->c, tiles->a, tiles->b, window.rows, window.cols, depth);
  }
  for (int i = 0; i < window.rows; ++i) {
    T* row = operands.out<T>() + (window.row + i) * n + window.col;
    for (int j = 0; j < window.cols; ++j) row[j] = T(tiles->c[i][j]);
  }
}

}  // namespace

void runOnCpu(const Operands& operands, bool parallel) {
  const std::int64_t m = operands.size[0];
  const std::int64_t n = operands.size[1];
  const std::int64_t across = (n + side - 1) / side;
  const std::int64_t down = (m + side - 1) / side;
  cpu::withType(operands.dtype, [&]<typename T>(T) {
    cpu::forChunks(across * down, 1, parallel, [&](std::int64_t tile, std::int64_t /*count*/) {
      const std::int64_t row = tile / across * side;
      const std::int64_t col = tile % across * side;
      computeTile<T>(operands, {row, col, clipped(row, m), clipped(col, n)});
    });
  });
}

}  // namespace roofline::matmul
