#pragma once

#include "app/catalog/catalog.h"
#include "app/engine/cuda/devices.h"
#include "app/engine/service/supervisor.h"
#include "tests/support/fixtures.h"

namespace roofline::test {

// Reports itself skipped on a machine with no GPU.
class GpuTest : public testing::Test {
 protected:
  void SetUp() override {
    const std::string whyNone = errorOf([&] { device = queryDevices().front(); });
    if (!whyNone.empty()) GTEST_SKIP() << whyNone;
  }

  Device device;
};

// Goes through the real engine's workers, so a kernel may do its worst.
class SupervisedTest : public GpuTest {
 protected:
  void restart(double timeoutSeconds, double launchLimitSeconds) {
    supervisor_ = makeSupervisor(timeoutSeconds, launchLimitSeconds);
  }

  Done perform(const Request& request, const Supervisor::Sink& sink) {
    return supervisor_.perform(request, sink);
  }

  template <typename Wanted>
  std::vector<Wanted> askForAll(const Request& request) {
    std::vector<Wanted> wanted;
    done = perform(request, [&](const Record& record) {
      if (const auto* found = std::get_if<Wanted>(&record)) wanted.push_back(*found);
    });
    return wanted;
  }

  template <typename Wanted>
  Wanted ask(Task task, const Settings& settings, std::optional<std::string> source = {}) {
    const auto wanted =
        askForAll<Wanted>({1, task, device.id, settings, std::move(source), "result"});
    return wanted.empty() ? Wanted{} : wanted.back();
  }

  Result run(const Settings& settings, std::optional<std::string> source = {}) {
    return ask<Result>(Task::Run, settings, std::move(source));
  }

  Done done;

 private:
  static Supervisor makeSupervisor(double timeoutSeconds, double launchLimitSeconds) {
    return Supervisor(
        {{builtProgram("roofline-engine"), "worker", std::to_string(launchLimitSeconds)},
         timeoutSeconds});
  }

  Supervisor supervisor_ = makeSupervisor(30, 10);
};

inline std::vector<std::string> kernelsWhere(bool (*wanted)(const Step&)) {
  std::vector<std::string> kernels;
  for (const auto& experiment : experiments()) {
    for (const auto& step : experiment.steps) {
      if (wanted(step)) kernels.push_back(experiment.name + "/" + step.name);
    }
  }
  return kernels;
}

inline std::string testNameOf(const testing::TestParamInfo<std::string>& kernel) {
  std::string name = kernel.param;
  std::ranges::replace_if(
      name, [](char c) { return c == '/' || c == '-'; }, '_');
  return name;
}

}  // namespace roofline::test
