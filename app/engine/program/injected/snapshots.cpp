#include "app/engine/program/injected/snapshots.h"

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <string_view>

#include "app/engine/program/injected/driver_calls.h"

namespace roofline::injected {
namespace {

using exchange::Obstacle;
using exchange::Pointer;
using Word = std::uint64_t;

Word wordAt(std::string_view bytes, std::size_t at) {
  Word word = 0;
  std::memcpy(&word, bytes.data() + at, sizeof word);
  return word;
}

std::string_view argumentOf(const Call& call, std::size_t index) {
  return {static_cast<const char*>(call.arguments[index]), call.kernel->parameterBytes[index]};
}

}  // namespace

std::uint64_t hashOfNumbers(const Call& call, const Allocations& allocations) {
  std::string numbers;
  for (std::size_t i = 0; i < call.kernel->parameterBytes.size(); ++i) {
    const std::string_view bytes = argumentOf(call, i);
    numbers += bytes;
    for (std::size_t at = 0; at + sizeof(Word) <= bytes.size(); at += sizeof(Word)) {
      const Allocation* target = allocations.holding(wordAt(bytes, at));
      if (target == nullptr) continue;
      // The end of one allocation may be the start of the next.
      const Word offset = (wordAt(bytes, at) - target->start) % target->bytes;
      std::memcpy(&numbers[numbers.size() - bytes.size() + at], &offset, sizeof offset);
    }
  }
  return std::hash<std::string>{}(numbers);
}

Allocations withVariables(Allocations allocations, const Call& call) {
  if (call.kernel->variables.empty() && call.kernel->unnamedVariables.empty()) return allocations;
  CUmodule module = nullptr;
  // The runtime launches a CUkernel, which belongs to no context yet.
  if (tryDriver("cuFuncGetModule", &module, call.function) != CUDA_SUCCESS) {
    CUfunction function = nullptr;
    callDriver("cuKernelGetFunction", &function, call.function);
    callDriver("cuFuncGetModule", &module, function);
  }
  const auto add = [&](const std::string& name, bool named) {
    CUdeviceptr start = 0;
    std::size_t bytes = 0;
    // ptxas drops a variable that it finds no use for.
    if (tryDriver("cuModuleGetGlobal_v2", &start, &bytes, module, name.c_str()) == CUDA_SUCCESS)
      allocations.add({start, bytes, Allocation::Place::Device, named ? name : ""});
  };
  for (const std::string& name : call.kernel->unnamedVariables) add(name, false);
  for (const std::string& name : call.kernel->variables) add(name, true);
  return allocations;
}

class Snapshots::Taker {
 public:
  Taker(Snapshots& store, const Allocations& allocations)
      : store_(store), allocations_(allocations) {}

  exchange::Snapshot take(const Call& call) {
    snapshot_ = {.cooperative = call.cooperative, .dataFile = store_.path_};
    for (std::size_t i = 0; i < call.kernel->parameterBytes.size(); ++i) {
      std::vector<Hit> hits;
      findAddresses(argumentOf(call, i), 0, hits);
      snapshot_.arguments.push_back({std::string(argumentOf(call, i)), follow(hits)});
    }
    for (const auto& entry : allocations_.all()) {
      if (!entry.second.variable.empty()) reach(entry.second);
    }
    callDriver("cuMemAllocHost_v2", &staging_.handle, std::size_t{store_.orders_.chunkBytes});
    for (std::size_t next = 0; next < reached_.size() && snapshot_.obstacle == Obstacle::None;
         ++next)
      save(next);
    if (!store_.file_.flush()) snapshot_.obstacle = Obstacle::NoRoom;
    return snapshot_;
  }

 private:
  struct Hit {
    std::uint64_t at;
    Word address;
  };

  void findAddresses(std::string_view bytes, std::uint64_t from, std::vector<Hit>& hits) const {
    if (allocations_.all().empty()) return;
    const Word lowest = allocations_.all().begin()->first;
    const Allocation& last = allocations_.all().rbegin()->second;
    const Word range = last.start + last.bytes - lowest;
    for (std::size_t at = 0; at + sizeof(Word) <= bytes.size(); at += sizeof(Word)) {
      const Word word = wordAt(bytes, at);
      if (word - lowest <= range && allocations_.holding(word) != nullptr)
        hits.push_back({from + at, word});
    }
  }

  std::size_t reach(const Allocation& allocation) {
    const auto [entry, isNew] = indices_.try_emplace(allocation.start, reached_.size());
    if (!isNew) return entry->second;
    reached_.push_back(&allocation);
    snapshot_.memory.push_back(
        {allocation.variable, allocation.bytes, allocation.place == Allocation::Place::Managed});
    reachedBytes_ += allocation.bytes;
    if (reachedBytes_ > store_.orders_.mostBytesEach) snapshot_.obstacle = Obstacle::TooLarge;
    if (reached_.size() > exchange::mostAllocations)
      snapshot_.obstacle = Obstacle::TooManyAllocations;
    if (allocation.place == Allocation::Place::Host) snapshot_.obstacle = Obstacle::HostMemory;
    return entry->second;
  }

  std::vector<Pointer> follow(const std::vector<Hit>& hits) {
    std::vector<Pointer> pointers(hits.size());
    std::ranges::transform(hits, pointers.begin(), [&](const Hit& hit) {
      const Allocation& target = *allocations_.holding(hit.address);
      return Pointer{hit.at, reach(target), hit.address - target.start};
    });
    return pointers;
  }

  void save(std::size_t index) {
    const Allocation& allocation = *reached_[index];
    std::vector<Hit> hits;
    for (std::uint64_t from = 0; from < allocation.bytes && snapshot_.obstacle == Obstacle::None;
         from += store_.orders_.chunkBytes) {
      const std::string_view chunk(static_cast<char*>(staging_.handle),
                                   std::min(store_.orders_.chunkBytes, allocation.bytes - from));
      callDriver("cuMemcpyDtoH_v2", staging_.handle, CUdeviceptr{allocation.start + from},
                 chunk.size());
      findAddresses(chunk, from, hits);
      snapshot_.memory[index].chunks.push_back(keep(chunk));
    }
    // Two integers can look like an address by chance, but hardly like the start of an allocation,
    // and never many times over.
    constexpr std::uint64_t mostBytesPerPointer = 4096;
    if (hits.size() * mostBytesPerPointer < allocation.bytes)
      std::erase_if(hits,
                    [&](const Hit& hit) { return !allocations_.all().contains(hit.address); });
    std::vector<Pointer> pointers = follow(hits);
    snapshot_.memory[index].pointers = std::move(pointers);
  }

  std::uint64_t keep(std::string_view chunk) {
    const std::size_t hash = std::hash<std::string_view>{}(chunk);
    if (const auto known = store_.byHash_.find(hash); known != store_.byHash_.end())
      return known->second;
    if (store_.written_ + chunk.size() > store_.orders_.mostBytesInAll) {
      snapshot_.obstacle = Obstacle::NoRoom;
      return 0;
    }
    store_.file_.write(chunk.data(), std::ssize(chunk));
    store_.written_ += chunk.size();
    return store_.byHash_[hash] = store_.written_ - chunk.size();
  }

  Snapshots& store_;
  const Allocations& allocations_;
  Held<void*> staging_{"cuMemFreeHost"};
  exchange::Snapshot snapshot_;
  std::vector<const Allocation*> reached_;
  std::unordered_map<Word, std::size_t> indices_;
  std::uint64_t reachedBytes_ = 0;
};

Snapshots::Snapshots(const std::string& folder, const exchange::Orders& orders)
    : orders_(orders),
      path_(folder + "/data-" + std::to_string(getpid())),
      file_(path_, std::ios::binary) {}

exchange::Snapshot Snapshots::take(const Call& call, const Allocations& allocations) {
  if (call.clustered) return {.obstacle = Obstacle::Cluster};
  return Taker(*this, allocations).take(call);
}

}  // namespace roofline::injected
