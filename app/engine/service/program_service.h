#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "app/base/job.h"
#include "app/engine/service/supervisor.h"

namespace roofline {

// Builds, runs and captures a user's program, and keeps the captures of the last one for the
// requests that name its results. Every other request goes straight to the supervisor.
class ProgramService {
 public:
  ProgramService(Supervisor& supervisor, std::vector<Device> devices)
      : supervisor_(supervisor), devices_(std::move(devices)) {}

  // A Program request yields the run, then a result for each group of like launches. With a device
  // that this machine does not have, the program is only built.
  Done perform(
      const Request& request, const Supervisor::Sink& sink,
      const std::function<bool()>& superseded = [] { return false; });

  // If set, it gives the program's input. It is called after the build, so a pipe has had time.
  std::function<std::string()> readInput;

 private:
  class Pacer;

  struct Capture {
    std::string file;
    Result result;
  };

  bool measureRoofs(const std::string& device, Pacer& pacer);
  Done profile(const Request& request, Pacer& pacer);
  Result replayOriginal(const Result& blank, const std::string& file, Pacer& pacer);
  Done replayEdit(Request request, const Capture& capture, Pacer& pacer);

  Supervisor& supervisor_;
  std::vector<Device> devices_;
  std::optional<TemporaryFolder> folder_;
  std::map<std::string, Capture> captures_;  // By result.
};

}  // namespace roofline
