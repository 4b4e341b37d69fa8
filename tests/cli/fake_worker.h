#pragma once

#include "app/engine/cli/commands.h"
#include "tests/support/shell.h"

namespace roofline::test {

// Runs a command in this process, with tests/support/fake_engine.cpp as its worker.
inline Outcome callWithFakeWorker(const Scratch& scratch, int (*command)(const CommandLine&),
                                  CommandLine line, const std::string& fault) {
  line.supervision = {
      {builtProgram("fake-engine"), "worker", fault, scratch.write("marker", fault)}, 30};
  if (fault == "none" || fault == "thorough" || fault == "pieces")
    std::filesystem::remove(scratch / "marker");
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  int exitCode = 2;
  const std::string error = errorOf([&] { exitCode = command(line); });
  return {exitCode, testing::internal::GetCapturedStdout(),
          testing::internal::GetCapturedStderr() + error};
}

}  // namespace roofline::test
