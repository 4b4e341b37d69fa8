#pragma once

#include <sys/wait.h>

#include "app/base/text_file.h"
#include "app/records/results_file.h"
#include "tests/support/fixtures.h"

namespace roofline::test {

struct Outcome {
  int exitCode = 0;
  std::string out;
  std::string errors;
};

// Runs a command line in the scratch folder, with the built programs on the PATH.
inline Outcome shell(const Scratch& scratch, const std::string& command) {
  const int status =
      std::system(fmt::format("cd '{}' && PATH='{}':$PATH && ({}) >.out 2>.errors",
                              (scratch / "").string(), builtProgram("").string(), command)
                      .c_str());
  return {WEXITSTATUS(status), readFile(scratch / ".out", maxFileBytes),
          readFile(scratch / ".errors", maxFileBytes)};
}

}  // namespace roofline::test
