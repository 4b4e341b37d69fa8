// The supervisor on cards that are small, exclusive or refuse the Sanitizer API.
#include "app/base/text_file.h"
#include "app/engine/service/supervisor.h"
#include "app/records/codec.h"
#include "tests/support/fixtures.h"

namespace roofline::test {
namespace {

// A worker whose context and data are locks, which end with its process as CUDA's do.
constexpr const char* workerScript = R"sh(
cd "$1"; card=$2; role=$3
cat device.jsonl
answer() { echo "{\"type\":\"done\",\"request\":1,\"status\":\"$1\",\"crowded\":${2:-false}}"; }
exec 8>context 9>data
while read -r request; do
  echo "$role" >>log
  if [ "$card $role" = "untraceable tracer" ]; then answer fault; continue; fi
  case $card in exclusive | tiny) flock -n 8 || { echo "no context" >>log; answer refused true; continue; } ;; esac
  case $request in *'"release"'*) flock -u 9; answer ok; continue ;; esac
  echo '{"type":"progress","request":1,"phase":"preparing"}'
  if [ "$card" = full ] || { [ "$card" = small ] && ! flock -n 9; }; then answer refused true; continue; fi
  case $request in *'"transfers"'*) ;; *) flock -u 9 ;; esac
  answer ok
done
)sh";

class TakingTurns : public testing::Test {
 protected:
  // Returns who was asked, in order.
  std::string perform(const std::string& card, const std::vector<Task>& tasks,
                      Status expected = Status::Ok) {
    Device device = h100();
    device.exclusive = card == "exclusive";
    scratch_.write("device.jsonl", encode(device) + '\n' + encode(Ready{}) + '\n');
    Supervisor supervisor({{"sh", scratch_.write("worker", workerScript), scratch_ / "", card}});
    supervisor.findDevices();
    for (const Task task : tasks) {
      const Request request{1, task, device.id, defaultSettings("matmul/naive")};
      EXPECT_EQ(supervisor.perform(request, [](const Record&) {}).status, expected) << nameOf(task);
    }
    std::string log = readFile(scratch_ / "log", 1 << 10);
    std::ranges::replace(log, '\n', ' ');
    return log;
  }

 private:
  Scratch scratch_;
};

TEST_F(TakingTurns, ARoomyCardKeepsItsWorkersAndTheirData) {
  EXPECT_EQ(perform("roomy", {Task::Transfers, Task::Trace, Task::Counters}),
            "timer tracer counter ");
}

TEST_F(TakingTurns, OnASmallCardTheTimerGivesUpItsData) {
  EXPECT_EQ(perform("small", {Task::Transfers, Task::Trace, Task::Counters}),
            "timer tracer timer tracer counter ");
}

TEST_F(TakingTurns, WhereThatIsNotEnoughItLeaves) {
  EXPECT_EQ(perform("tiny", {Task::Transfers, Task::Hazards}),
            "timer tracer no context timer tracer no context tracer ");
}

TEST_F(TakingTurns, AnExclusiveCardNeverMeetsTwoProcesses) {
  EXPECT_EQ(perform("exclusive", {Task::Transfers, Task::Trace, Task::Counters, Task::Roofs}),
            "timer tracer counter timer ");
}

TEST_F(TakingTurns, WhatFitsNowhereIsRefused) {
  EXPECT_EQ(perform("full", {Task::Transfers, Task::Trace}, Status::Refused),
            "timer tracer timer tracer tracer ");
}

TEST_F(TakingTurns, CountsGoOnWhereCudaRefusesTheSanitizerApi) {
  EXPECT_EQ(perform("untraceable", {Task::Trace, Task::Hazards}), "tracer profiler profiler ");
}

}  // namespace
}  // namespace roofline::test
