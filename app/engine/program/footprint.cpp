#include "app/engine/program/footprint.h"

#include "app/engine/cuda/executable.h"
#include "app/engine/cuda/replay_kernels.h"
#include "app/engine/ptx/footprint.h"

namespace roofline {

Footprint::Footprint(const Workbench& bench, const Code& marking)
    : pieceBytes_(ptx::pieceBytesOf(bench.module)) {
  const Executable executable(bench.plan, marking, bench.buffers.addresses());
  std::vector<ptx::PageEntry> table(ptx::pageTableSize + 1);
  void* onGpu = executable.module().variable(ptx::pageTableName);
  const auto cover = [&](const void* start, std::size_t bytes) {
    const auto address = reinterpret_cast<std::uint64_t>(start);
    for (auto page = address >> ptx::pageBits; page <= (address + bytes) >> ptx::pageBits; ++page)
      offsets_[page] = 0;
  };
  for (const GuardedBuffer& buffer : bench.buffers.all())
    cover(buffer.memory.get(), buffer.memory.bytes());
  for (const auto& variable : executable.module().variables())
    cover(variable.second.data(), variable.second.size());
  // The compiler's own tables have no names to be found by, but lie beside ours.
  cover(onGpu, table.size() * sizeof(ptx::PageEntry));

  const std::size_t bytesPerPage = (std::size_t{1} << ptx::pageBits) / pieceBytes_;
  requireFreeMemory(static_cast<double>(offsets_.size() * bytesPerPage));
  shadow_ = DeviceMemory((offsets_.size() + 1) * bytesPerPage);
  shadow_.fill(0);
  std::size_t next = 0;
  for (auto& [page, offset] : offsets_) {
    offset = std::exchange(next, next + bytesPerPage);
    ptx::PageEntry& entry = table[page % ptx::pageTableSize];
    if (entry.shadow != 0)
      throw Error(phrase("Its buffers lie too far apart for their bytes to be counted."));
    entry = {page, reinterpret_cast<std::uint64_t>(shadow_.get()) + offset};
  }
  check(cudaMemcpy(onGpu, table.data(), table.size() * sizeof(ptx::PageEntry),
                   cudaMemcpyHostToDevice),
        "counting bytes");
  bench.buffers.poison();
  executable();
  // The barrier of a cooperative launch lies in the driver's own memory.
  if (!bench.plan.program.launches.front().cooperative &&
      download<ptx::PageEntry>(static_cast<ptx::PageEntry*>(onGpu) + ptx::pageTableSize, 1)
              .front()
              .page != 0)
    throw Error(phrase("It touches memory that its arguments and variables do not lead to."));
  const MarkCounts marks = countMarks(shadow_.get(), shadow_.bytes());
  bytes_ = static_cast<double>(marks.read + marks.written) * pieceBytes_;
  writtenBytes_ = static_cast<double>(marks.written) * pieceBytes_;
}

const unsigned char* Footprint::marksOf(const void* start) const {
  const auto address = reinterpret_cast<std::uint64_t>(start);
  return shadow_.get<unsigned char>() + offsets_.at(address >> ptx::pageBits) +
         address % (1 << ptx::pageBits) / pieceBytes_;
}

}  // namespace roofline
