// Called by the Sanitizer API from inside the checked kernel, before each memory instruction and
// barrier.
#include "app/engine/profile/hazard_races.cuh"

#define CALLBACK extern "C" __device__ __noinline__ SanitizerPatchResult

// One bit for each byte of an access that the kernel uses: the compiler widens some loads.
INLINE unsigned usedBytes(unsigned width, unsigned flags, const void* value) {
  const bool masked = flags == SANITIZER_MEMORY_DEVICE_FLAG_READ && value != nullptr;
  return ~0u >> (32 - width) & (masked ? *static_cast<const unsigned*>(value) : ~0u);
}

INLINE SanitizerPatchResult checkGlobal(const Watch& watch, Word pc, Word address, unsigned bytes,
                                        bool writes) {
  bool near = false;
#pragma unroll 1
  for (unsigned i = 0; i < watch.rangeCount; ++i) {
    const Range range = global(watch.ranges)[i];
    const Word offset = address - range.start;
    if (offset < range.bytes && offset + bytes <= range.bytes) return pollStop(watch);
    near |= watch.reach == 0 || offset + watch.reach < range.bytes + 2 * watch.reach;
  }
  return near
             ? reportStray(watch, writes ? Kind::GlobalWrite : Kind::GlobalRead, pc, address, bytes)
             : goOn;
}

INLINE SanitizerPatchResult checkShared(const Watch& watch, unsigned pc, unsigned address,
                                        unsigned width, unsigned flags, const void* value) {
  const bool reads = flags & SANITIZER_MEMORY_DEVICE_FLAG_READ,
             writes = flags & SANITIZER_MEMORY_DEVICE_FLAG_WRITE;
  const unsigned used = usedBytes(width, flags, value);
  const bool misaligned = (address & (width - 1)) != 0;
  if (misaligned || Word(address) + (32 - __clz(used)) > watch.sharedBytes) {
    return reportStray(
        watch, misaligned ? Kind::Misaligned : (writes ? Kind::SharedWrite : Kind::SharedRead), pc,
        address, width);
  }
  if (!watch.racesWatched) return goOn;
  if (width < watch.cellBytes) {
    global(watch.log)->narrowWidth = width;
    return stop(watch);
  }
  if (!writes) {
    read(watch, pc, address, used);
  } else if (reads) {
    update(watch, pc, address, width);
  } else {
    write(watch, pc, address, width, static_cast<const unsigned char*>(value));
  }
  return goOn;
}

CALLBACK hazardEnter(void* data, uint64_t) {
  const Watch& watch = watchOf(data);
  if (blockNumber() == 0) global(watch.log)->entered = 1;
  const bool atEdge = (gridDim.x > 1 && blockIdx.x == gridDim.x - 1) ||
                      (gridDim.y > 1 && blockIdx.y == gridDim.y - 1) ||
                      (gridDim.z > 1 && blockIdx.z == gridDim.z - 1);
  if (blockNumber() < watch.firstBlock || blockNumber() > watch.lastBlock ||
      (watch.edgesOnly && !atEdge) || stopped(watch))
    return exitWarp;
  if (!watch.racesWatched) return goOn;

  // The slot's last block is running or has ended, so the wait ends.
  Slot& slot = global(watch.slots)[slotNumber(watch)];
  const Word me = blockNumber() + 1;
  for (Word owner; (owner = fresh(slot.owner)) != me;) {
    if (owner == 0) {
      atomicCAS(&slot.owner, 0, me);
    } else if (stopped(watch)) {
      return exitWarp;
    } else {
      __nanosleep(20'000);
    }
  }
  const unsigned epoch = fresh(slot.firstEpoch) + 1;
  const Word thread = threadNumber();
  thisThread(watch) = {Word(epoch) << epochAt | thread / 32 << warpAt | thread % 32 << laneAt,
                       epoch, slotNumber(watch) * watch.cellsPerSlot};
  return epoch < lastEpoch ? goOn : stop(watch);
}

CALLBACK hazardExit(void* data, uint64_t) {
  const Watch& watch = watchOf(data);
  Slot& slot = global(watch.slots)[slotNumber(watch)];
  if (fresh(slot.owner) != blockNumber() + 1) return goOn;
  Thread& self = thisThread(watch);
  self.awaitedBefore[0] = self.awaitedBefore[1] = self.awaited;
  if (fresh(slot.lastEpoch) < epochOf(self.stamp)) atomicMax(&slot.lastEpoch, epochOf(self.stamp));
  __threadfence();
  const unsigned lanes = __activemask();
  __syncwarp(lanes);
  if (threadNumber() % 32 != __ffs(lanes) - 1 ||
      atomicAdd(&slot.exited, __popc(lanes)) + __popc(lanes) != blockThreads())
    return goOn;
  slot.firstEpoch = atomicMax(&slot.lastEpoch, 0);
  slot.exited = 0;
  __threadfence();
  atomicExch(&slot.owner, 0);
  return goOn;
}

CALLBACK hazardBarrier(void* data, uint64_t, uint32_t, uint32_t, uint32_t) {
  const Watch& watch = watchOf(data);
  Thread& self = thisThread(watch);
  const unsigned epoch = epochOf(self.stamp) + 1;
  self.stamp = Word(epoch) << epochAt | (self.stamp & threadBits);
  self.awaitedBefore[epoch % 2] = self.awaited;
  return epoch < lastEpoch ? pollStop(watch) : stop(watch);
}

CALLBACK hazardSyncWarp(void* data, uint64_t, uint32_t lanes) {
  Thread& self = thisThread(watchOf(data));
  if (lanes != ~0u) self.partial = 1;
  if (clockOf(self.stamp) < lastClock) self.stamp += Word(1) << clockAt;
  return goOn;
}

CALLBACK hazardCommit(void* data, uint64_t) {
  ++thisThread(watchOf(data)).committed;
  return goOn;
}

CALLBACK hazardWait(void* data, uint64_t, uint32_t pending) {
  Thread& self = thisThread(watchOf(data));
  if (self.committed > self.awaited + pending) self.awaited = self.committed - pending;
  return goOn;
}

CALLBACK hazardGlobal(void* data, uint64_t pc, void* pointer, uint32_t width, uint32_t flags,
                      const void* value) {
  if ((flags & SANITIZER_MEMORY_DEVICE_FLAG_PREFETCH) != 0) return goOn;
  const Watch& watch = watchOf(data);
  if (Word(pointer) & (width - 1))
    return reportStray(watch, Kind::Misaligned, pc, Word(pointer), width);
  return checkGlobal(watch, pc, Word(pointer), 32 - __clz(usedBytes(width, flags, value)),
                     flags & SANITIZER_MEMORY_DEVICE_FLAG_WRITE);
}

CALLBACK hazardShared(void* data, uint64_t pc, void* pointer, uint32_t width, uint32_t flags,
                      const void* value) {
  return checkShared(watchOf(data), pc, unsigned(Word(pointer)), width, flags, value);
}

// ldmatrix and stmatrix: eight lanes give the rows of each matrix.
CALLBACK hazardMatrix(void* data, uint64_t pc, uint32_t address, uint32_t width, uint32_t flags,
                      uint32_t matrices, const void* value) {
  if (threadNumber() % 32 >= 8 * matrices) return goOn;
  // A lane's row is written from other lanes' registers, so any bytes serve as its value.
  const Word unique[2]{threadNumber(), threadNumber()};
  return checkShared(watchOf(data), pc, address, width, flags, value != nullptr ? unique : nullptr);
}

// cp.async may read fewer bytes than it writes, and does not say how many.
CALLBACK hazardCopy(void* data, uint64_t pc, void* source, uint32_t target, uint32_t width) {
  const Watch& watch = watchOf(data);
  if (source != nullptr && checkGlobal(watch, pc, Word(source), 1, false) == exitWarp)
    return exitWarp;
  return checkShared(watch, pc, target, width, SANITIZER_MEMORY_DEVICE_FLAG_WRITE, nullptr);
}
