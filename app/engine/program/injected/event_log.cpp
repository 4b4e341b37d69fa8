#include "app/engine/program/injected/event_log.h"

#include <cupti.h>
#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <optional>
#include <thread>

namespace roofline::injected {
namespace {

using exchange::Event;
using exchange::EventKind;

EventLog* activeLog = nullptr;
pid_t owner = 0;  // A forked child has our handlers, but neither our thread nor CUDA.
sem_t dying;
std::atomic<bool> flushedForDeath = false;

// Later versions of these records only add fields.
std::optional<Event> eventOf(const CUpti_Activity& record, const char*& name) {
  const auto timed = [](EventKind kind, const auto& activity) {
    return Event{.kind = kind,
                 .call = activity.correlationId,
                 .stream = activity.streamId,
                 .startNs = activity.start,
                 .endNs = activity.end,
                 .device = activity.deviceId};
  };
  if (record.kind == CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL) {
    const auto& kernel = reinterpret_cast<const CUpti_ActivityKernel9&>(record);
    const auto extents = [](auto... each) {
      return std::array{static_cast<std::uint32_t>(each)...};
    };
    Event event = timed(EventKind::Kernel, kernel);
    event.shape = {extents(kernel.gridX, kernel.gridY, kernel.gridZ),
                   extents(kernel.blockX, kernel.blockY, kernel.blockZ),
                   static_cast<std::uint32_t>(kernel.dynamicSharedMemory)};
    name = kernel.name;
    return event;
  }
  if (record.kind == CUPTI_ACTIVITY_KIND_MEMSET) {
    const auto& memset = reinterpret_cast<const CUpti_ActivityMemset4&>(record);
    Event event = timed(EventKind::OnDevice, memset);
    event.value = memset.bytes;
    return event;
  }
  if (record.kind != CUPTI_ACTIVITY_KIND_MEMCPY) return std::nullopt;
  const auto& copy = reinterpret_cast<const CUpti_ActivityMemcpy5&>(record);
  if (copy.copyKind == CUPTI_ACTIVITY_MEMCPY_KIND_HTOH) return std::nullopt;
  Event event = timed(EventKind::OnDevice, copy);
  event.value = copy.bytes;
  if (copy.copyKind == CUPTI_ACTIVITY_MEMCPY_KIND_HTOD ||
      copy.copyKind == CUPTI_ACTIVITY_MEMCPY_KIND_HTOA)
    event.kind = EventKind::HostToDevice;
  if (copy.copyKind == CUPTI_ACTIVITY_MEMCPY_KIND_DTOH ||
      copy.copyKind == CUPTI_ACTIVITY_MEMCPY_KIND_ATOH)
    event.kind = EventKind::DeviceToHost;
  return event;
}

void CUPTIAPI giveBuffer(std::uint8_t** buffer, std::size_t* bytes, std::size_t* mostRecords) {
  *bytes = 1 << 20;
  *buffer = static_cast<std::uint8_t*>(std::malloc(*bytes));
  *mostRecords = 0;
}

void CUPTIAPI takeBuffer(CUcontext /*context*/, std::uint32_t /*stream*/, std::uint8_t* buffer,
                         std::size_t /*bytes*/, std::size_t used) {
  for (CUpti_Activity* record = nullptr;
       cuptiActivityGetNextRecord(buffer, used, &record) == CUPTI_SUCCESS;) {
    const char* name = nullptr;
    if (const auto event = eventOf(*record, name)) activeLog->add(*event, name);
  }
  std::free(buffer);
}

// A handler may call almost nothing, so the thread flushes while it waits.
void onFatalSignal(int number) {
  sem_post(&dying);
  const timespec pause{0, 10'000'000};
  for (int turn = 0; turn < 100 && getpid() == owner && !flushedForDeath; ++turn)
    nanosleep(&pause, nullptr);
  static_cast<void>(std::signal(number, SIG_DFL));
  static_cast<void>(std::raise(number));
}

std::mutex flushing;
bool exited = false;

void flushUntilTheEnd() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
  for (bool dies = false; !dies;) {
    timespec deadline{};
    clock_gettime(CLOCK_REALTIME, &deadline);
    ++deadline.tv_sec;
    dies = sem_timedwait(&dying, &deadline) == 0;
    const std::scoped_lock lock(flushing);
    if (!exited) flushActivity(dies);
  }
  flushedForDeath = true;
}

}  // namespace

EventLog::EventLog(const std::string& folder)
    : file_(folder + '/' + exchange::eventsPrefix + std::to_string(getpid()), std::ios::binary) {}

void EventLog::add(Event event, const char* name) {
  const std::scoped_lock lock(mutex_);
  const auto write = [&](const Event& each) {
    file_.write(reinterpret_cast<const char*>(&each), sizeof each);
  };
  if (name != nullptr) {
    const auto [entry, isNew] = names_.try_emplace(name, names_.size());
    event.name = entry->second;
    if (isNew) {
      write({.name = event.name, .value = entry->first.size()});
      file_ << entry->first;
    }
  }
  write(event);
}

void EventLog::flush() {
  const std::scoped_lock lock(mutex_);
  file_.flush();
}

void flushActivity(bool unfinishedToo) {
  if (getpid() != owner) return;
  // A failure leaves fewer events, and the engine tells that from the launches that lack one.
  static_cast<void>(cuptiActivityFlushAll(unfinishedToo ? CUPTI_ACTIVITY_FLAG_FLUSH_FORCED : 0));
  activeLog->flush();
}

void recordActivity(EventLog& log) {
  activeLog = &log;
  owner = getpid();
  const auto require = [&](CUptiResult status) {
    if (status != CUPTI_SUCCESS) log.add({.kind = EventKind::Failure, .value = status}, "CUPTI");
  };
  require(cuptiActivityRegisterCallbacks(giveBuffer, takeBuffer));
  for (const auto kind : {CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL, CUPTI_ACTIVITY_KIND_MEMCPY,
                          CUPTI_ACTIVITY_KIND_MEMSET})
    require(cuptiActivityEnable(kind));

  static_cast<void>(std::atexit([] {
    if (getpid() != owner) return;
    const std::scoped_lock lock(flushing);
    exited = true;
    flushActivity(true);
  }));
  sem_init(&dying, 0, 0);
  std::thread(flushUntilTheEnd).detach();
  for (const int number : {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL, SIGTERM}) {
    struct sigaction held {};
    if (sigaction(number, nullptr, &held) == 0 && held.sa_handler == SIG_DFL)
      static_cast<void>(std::signal(number, onFatalSignal));
  }
}

}  // namespace roofline::injected
