#pragma once

#include <string>
#include <vector>

// What the user says about results.

namespace roofline {

// Takes results off the screen, or puts them back. The file keeps them either way.
struct Removal {
  std::vector<std::string> results;
  bool removed = true;
  bool operator==(const Removal&) const = default;
};

// How the user wants a result shown. It carries over to later runs of the same identity.
struct Mark {
  std::string result;
  std::string name;
  bool hidden = false;
  bool baseline = false;
  bool operator==(const Mark&) const = default;
};

}  // namespace roofline
