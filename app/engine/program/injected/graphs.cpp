#include "app/engine/program/injected/graphs.h"

#include <deque>
#include <set>

namespace roofline::injected {
namespace {

using Edges = std::multimap<CUgraphNode, CUgraphNode>;

// Adds the node and all that it depends on, each after its own dependencies.
void addInOrder(CUgraphNode node, const Edges& dependencies, std::set<CUgraphNode>& seen,
                std::vector<CUgraphNode>& order) {
  for (std::vector<std::pair<CUgraphNode, bool>> open{{node, false}}; !open.empty();) {
    const auto [next, expanded] = open.back();
    open.pop_back();
    if (expanded) order.push_back(next);
    if (expanded || !seen.insert(next).second) continue;
    open.emplace_back(next, true);
    for (auto [each, end] = dependencies.equal_range(next); each != end; ++each)
      open.emplace_back(each->second, false);
  }
}

}  // namespace

Graph::Graph(CUgraph original,
             const std::function<const exchange::KnownKernel*(const char*)>& find) {
  callDriver("cuGraphClone", &graph_.handle, original);
  CUgraphNode* const none = nullptr;
  std::size_t count = 0;
  callDriver("cuGraphGetNodes", graph_.handle, none, &count);
  nodes_.resize(count);
  if (count > 0) callDriver("cuGraphGetNodes", graph_.handle, nodes_.data(), &count);
  callDriver("cuGraphGetEdges", graph_.handle, none, none, &count);
  std::vector<CUgraphNode> from(count);
  std::vector<CUgraphNode> to(count);
  if (count > 0) callDriver("cuGraphGetEdges", graph_.handle, from.data(), to.data(), &count);
  for (std::size_t i = 0; i < count; ++i) dependencies_.emplace(to[i], from[i]);

  std::set<CUgraphNode> seen;
  std::vector<CUgraphNode> order;
  for (CUgraphNode node : nodes_) addInOrder(node, dependencies_, seen, order);
  for (CUgraphNode node : order) {
    CUgraphNodeType type{};
    callDriver("cuGraphNodeGetType", node, &type);
    CUDA_KERNEL_NODE_PARAMS launch{};
    if (type != CU_GRAPH_NODE_TYPE_KERNEL ||
        tryDriver("cuGraphKernelNodeGetParams_v2", node, &launch) != CUDA_SUCCESS)
      continue;
    const char* name = nullptr;
    CUfunction function =
        launch.func != nullptr ? launch.func : reinterpret_cast<CUfunction>(launch.kern);
    if (tryDriver("cuFuncGetName", &name, function) != CUDA_SUCCESS)
      callDriver("cuKernelGetName", &name, function);
    const exchange::KnownKernel* kernel = find(name);
    if (kernel == nullptr || (launch.kernelParams == nullptr && !kernel->parameterBytes.empty()))
      continue;
    CUkernelNodeAttrValue attribute{};
    callDriver("cuGraphKernelNodeGetAttribute", node, CU_LAUNCH_ATTRIBUTE_COOPERATIVE, &attribute);
    kernels_.push_back({node,
                        {kernel,
                         function,
                         {{launch.gridDimX, launch.gridDimY, launch.gridDimZ},
                          {launch.blockDimX, launch.blockDimY, launch.blockDimZ},
                          launch.sharedMemBytes},
                         launch.kernelParams,
                         attribute.cooperative != 0}});
  }
}

void Graph::upTo(CUgraphNode node, const Allocations& memory,
                 const std::function<void()>& look) const {
  if (!dependencies_.contains(node)) return look();
  std::set<CUgraphNode> needed;
  std::vector<CUgraphNode> order;
  addInOrder(node, dependencies_, needed, order);
  needed.erase(node);
  Held<CUgraph> part("cuGraphDestroy");
  callDriver("cuGraphClone", &part.handle, graph_.handle);
  for (CUgraphNode each : nodes_) {
    if (needed.contains(each)) continue;
    CUgraphNode copy = nullptr;
    callDriver("cuGraphNodeFindInClone", &copy, each, part.handle);
    callDriver("cuGraphDestroyNode", copy);
  }
  Held<CUgraphExec> runnable("cuGraphExecDestroy");
  callDriver("cuGraphInstantiateWithFlags", &runnable.handle, part.handle, 0ULL);

  std::deque<Held<CUdeviceptr>> backups;
  for (const auto& [start, allocation] : memory.all()) {
    callDriver("cuMemAlloc_v2", &backups.emplace_back("cuMemFree_v2").handle,
               std::size_t{allocation.bytes});
    callDriver("cuMemcpy", backups.back().handle, CUdeviceptr{start},
               std::size_t{allocation.bytes});
  }
  callDriver("cuCtxSynchronize");
  callDriver("cuGraphLaunch", runnable.handle, CUstream{});
  callDriver("cuCtxSynchronize");
  look();
  auto backup = backups.begin();
  for (const auto& [start, allocation] : memory.all())
    callDriver("cuMemcpy", CUdeviceptr{start}, (backup++)->handle, std::size_t{allocation.bytes});
  callDriver("cuCtxSynchronize");
}

}  // namespace roofline::injected
