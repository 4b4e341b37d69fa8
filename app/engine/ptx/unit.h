#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "app/base/message.h"
#include "app/engine/ptx/module.h"

namespace roofline::ptx {

// The PTX of one source file of a program, from which single kernels are cut.
class Unit {
 public:
  // `options` are those that nvcc or ptxas was given.
  Unit(std::string ptx, std::string itsName, std::string options);

  std::string name;

  // 90 for sm_90; 0 when the text is no PTX.
  int architecture() const;
  std::vector<std::string> kernels() const;
  std::vector<std::uint32_t> parameterBytes(const std::string& kernel) const;
  // The __device__ and __constant__ variables that a program may have set: those that its kernels
  // name, or else the others, which a pointer may lead to.
  std::vector<std::string> variables(bool named = true) const;
  // The file that defines the kernel. Empty when the PTX has no lines.
  std::string fileOf(const std::string& kernel) const;

  // Takes in the functions and variables that it uses and other units define, without their lines.
  void link(const std::vector<Unit>& units);

  // A module with this kernel and only what it uses, for this architecture.
  std::string slice(const std::string& kernel, int forArchitecture) const;

  // Why a copy of the kernel could not be counted, or would not be what the program ran. Empty if
  // nothing stands in the way.
  Message obstacleFor(const std::string& kernel) const;

 private:
  struct Item {
    enum class Kind { Kernel, Function, Variable, Other };
    Kind kind;
    std::string name;
    std::size_t begin, body, end;  // The body is a function's braces, or an initial value.
  };

  bool defines(const std::string& symbol) const;
  std::string exported(const std::string& symbol, const Unit& to) const;
  Item readItem(std::size_t begin) const;
  const Item& kernelNamed(const std::string& kernel) const;
  std::string_view textOf(std::size_t begin, std::size_t end) const {
    return std::string_view(text_).substr(begin, end - begin);
  }
  std::vector<bool> usedBy(std::vector<std::size_t> roots) const;

  std::string text_;
  std::string options_;
  std::size_t headerEnd_ = 0;
  std::vector<Item> items_;
  std::multimap<std::string, std::size_t, std::less<>> byName_;
};

// The symbol as C++ spells it, or as it is if it is not mangled.
std::string demangle(const std::string& symbol);

}  // namespace roofline::ptx
