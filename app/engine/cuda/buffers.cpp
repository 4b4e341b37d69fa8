#include "app/engine/cuda/buffers.h"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <span>

#include "app/base/hash.h"
#include "app/engine/cuda/replay_kernels.h"

namespace roofline {
namespace {

// A kernel that uses what lies beside an input gets NaN. Beside the output, NaN might be written.
constexpr unsigned char nanByte = 0xFF;  // All bits set is a NaN in each of the four types.
constexpr unsigned char outputGuardByte = 0xA5;

GuardedBuffer allocate(const Buffer& buffer, std::size_t guardBytes) {
  DeviceMemory memory(static_cast<std::size_t>(buffer.bytes()) + 2 * guardBytes);
  auto* start = memory.get<std::byte>();
  const int guardByte = buffer.role == BufferRole::Input ? nanByte : outputGuardByte;
  for (auto* guard : {start, start + memory.bytes() - guardBytes})
    check(cudaMemsetAsync(guard, guardByte, guardBytes), "filling GPU memory");
  return {buffer, {start + guardBytes, buffer.type, buffer.count}, std::move(memory)};
}

RandomValues randomValuesOf(const Buffer& buffer, std::size_t index) {
  return {seedOf(index), buffer.low, buffer.high, /*whole=*/false, buffer.wideRanging};
}

}  // namespace

std::uint64_t seedOf(std::size_t stream) {
  static const std::uint64_t seed = std::stoull(randomId(), nullptr, 16);
  return seed * (2 * stream + 1);
}

DeviceBuffers::DeviceBuffers(const std::vector<Buffer>& buffers, double moreBytes,
                             std::size_t guardBytes)
    : guardBytes_(guardBytes) {
  double capturedBytes = 0;
  for (const Buffer& buffer : buffers) {
    moreBytes += buffer.bytes() + 2 * static_cast<double>(guardBytes);
    if (buffer.captured) capturedBytes += buffer.bytes();
  }
  requireFreeMemory(moreBytes);
  // An edit is also compared with a copy of the output, and the tools need room of their own.
  const bool toHost = moreBytes + 2 * capturedBytes + 512e6 > freeGpuBytes();
  for (const Buffer& buffer : buffers) add(buffer);
  for (GuardedBuffer& buffer : buffers_) {
    if (!buffer.description.captured) continue;
    uploadCaptured(buffer, toHost);
    if (!addresses_.modules)
      addresses_.modules = std::make_shared<decltype(Addresses::modules)::element_type>();
  }
}

void DeviceBuffers::add(const Buffer& buffer) {
  void* start = buffers_.emplace_back(allocate(buffer, guardBytes_)).array.data;
  addresses_[buffer.name] = start;
  if (buffer.role == BufferRole::Input && !buffer.captured) fillInput(buffers_.size() - 1);
}

void DeviceBuffers::uploadCaptured(GuardedBuffer& buffer, bool toHost) const {
  const Contents& contents = buffer.description.captured.value();
  std::ifstream file(contents.file, std::ios::binary);
  const auto staging = allocatePinned(std::min(Contents::chunkBytes, contents.bytes));
  auto* chunk = static_cast<char*>(staging.get());
  buffer.captured = allocateCopy(contents.bytes, toHost);
  auto pointer = contents.pointers.begin();
  for (std::size_t i = 0; i < contents.chunks.size(); ++i) {
    const std::size_t from = i * Contents::chunkBytes;
    const std::size_t bytes = std::min(Contents::chunkBytes, contents.bytes - from);
    if (!file.seekg(static_cast<std::streamoff>(contents.chunks[i]))
             .read(chunk, static_cast<std::streamsize>(bytes)))
      throw Error(phrase("Its captured data are gone. Run the program again."));
    for (; pointer != contents.pointers.end() && pointer->at < from + bytes; ++pointer) {
      const void* address =
          static_cast<std::byte*>(addresses_.at(pointer->buffer)) + pointer->offset;
      std::memcpy(chunk + (pointer->at - from), &address, sizeof address);
    }
    check(cudaMemcpy(static_cast<char*>(buffer.captured.get()) + from, chunk, bytes,
                     cudaMemcpyDefault),
          "restoring captured data");
  }
  if (toHost) buffer.checksum = checksumOf(buffer.captured.get(), buffer.bytes());
}

void DeviceBuffers::restore(const GuardedBuffer& buffer) const {
  const auto copyTo = [&](void* start) {
    check(cudaMemcpyAsync(start, buffer.captured.get(), buffer.bytes(), cudaMemcpyDefault),
          "restoring captured data");
  };
  // A copy from the host is slow, and most buffers are only read.
  if (!buffer.checksum || *buffer.checksum != checksumOf(buffer.array.data, buffer.bytes()))
    copyTo(buffer.array.data);
  const std::string& symbol = buffer.description.captured.value().variable;
  if (symbol.empty()) return;
  std::erase_if(*addresses_.modules, [](const auto& module) { return module.expired(); });
  for (const auto& module : *addresses_.modules) {
    const std::span<std::byte> variable = module.lock()->findVariable(symbol);
    if (variable.size() == buffer.bytes()) {
      copyTo(variable.data());
    } else if (!variable.empty()) {
      throw Error(
          phrase("%1 has another size than in the program. Save the file, which runs the whole "
                 "program again.",
                 buffer.description.name));
    }
  }
}

bool DeviceBuffers::areThoseOf(const Plan& plan) const {
  return std::ranges::equal(buffers_, plan.buffers, {}, &GuardedBuffer::description);
}

bool DeviceBuffers::replaceScratch(const Plan& plan) {
  const auto isScratch = [](const Buffer& buffer) {
    return buffer.role == BufferRole::Scratch && !buffer.captured;
  };
  const auto [held, wanted] =
      std::ranges::mismatch(buffers_, plan.buffers, {}, &GuardedBuffer::description);
  const std::span old(held, buffers_.end());
  const std::span fresh(wanted, plan.buffers.end());
  if (!std::ranges::all_of(old, isScratch, &GuardedBuffer::description) ||
      !std::ranges::all_of(fresh, isScratch))
    return false;
  for (const GuardedBuffer& buffer : old) addresses_.erase(buffer.description.name);
  buffers_.erase(held, buffers_.end());
  try {
    for (const Buffer& buffer : fresh) {
      requireFreeMemory(buffer.bytes());
      add(buffer);
    }
  } catch (const NoRoom&) {
    return false;  // Allocating them all anew tells how much the whole plan needs.
  }
  return true;
}

const GuardedBuffer& DeviceBuffers::output() const {
  return *std::ranges::find_if(buffers_, [](const GuardedBuffer& buffer) {
    return buffer.description.role == BufferRole::Output;
  });
}

void DeviceBuffers::poison() const {
  for (const GuardedBuffer& buffer : buffers_) {
    if (buffer.description.captured) restore(buffer);
    if (buffer.description.role != BufferRole::Input)
      check(cudaMemsetAsync(buffer.array.data, nanByte, buffer.bytes()), "resetting the output");
  }
}

void DeviceBuffers::zeroOutput() const {
  check(cudaMemsetAsync(output().array.data, 0, output().bytes()), "resetting the output");
}

void DeviceBuffers::fillInput(std::size_t index) const {
  const auto& [buffer, array, memory, captured, checksum] = buffers_.at(index);
  if (buffer.isRandom()) return fillRandom(array, randomValuesOf(buffer, index));
  const auto bytes = encodeValues(buffer.values, buffer.type);
  check(cudaMemcpy(array.data, bytes.data(), bytes.size(), cudaMemcpyHostToDevice),
        "making the inputs");
}

bool DeviceBuffers::inputIsIntact(std::size_t index) const {
  const auto& [buffer, array, memory, captured, checksum] = buffers_.at(index);
  if (buffer.isRandom()) return stillHolds(array, randomValuesOf(buffer, index));
  return download<std::byte>(array.data, buffers_[index].bytes()) ==
         encodeValues(buffer.values, buffer.type);
}

bool DeviceBuffers::guardIsIntact(const GuardedBuffer& buffer, bool after) {
  const std::size_t offset = after ? buffer.guardBytes() + buffer.bytes() : 0;
  const auto guard =
      download<std::byte>(buffer.memory.get<std::byte>() + offset, buffer.guardBytes());
  return std::ranges::count(guard, std::byte{outputGuardByte}) == std::ssize(guard);
}

}  // namespace roofline
