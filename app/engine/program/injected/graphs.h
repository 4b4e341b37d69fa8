#pragma once

#include <cuda.h>

#include <functional>
#include <map>
#include <vector>

#include "app/engine/program/injected/driver_calls.h"
#include "app/engine/program/injected/snapshots.h"

namespace roofline::injected {

// Our own copy of a CUDA graph, since the program may destroy its graph once that is instantiated.
class Graph {
 public:
  struct KernelNode {
    CUgraphNode node;
    Call call;
  };

  // `find` gives null for a kernel that is of no interest. Throws DriverFailed.
  Graph(CUgraph original, const std::function<const exchange::KnownKernel*(const char*)>& find);

  // Each comes after those that it depends on.
  const std::vector<KernelNode>& kernels() const { return kernels_; }

  // Runs all that the node depends on, calls `look`, and puts the memory back as it was.
  void upTo(CUgraphNode node, const Allocations& memory, const std::function<void()>& look) const;

 private:
  Held<CUgraph> graph_{"cuGraphDestroy"};
  std::vector<CUgraphNode> nodes_;
  std::multimap<CUgraphNode, CUgraphNode> dependencies_;
  std::vector<KernelNode> kernels_;
};

}  // namespace roofline::injected
