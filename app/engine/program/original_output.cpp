#include "app/engine/program/original_output.h"

#include "app/base/format.h"

namespace roofline {
namespace {

// An edit may add in another order.
double toleranceOf(Dtype type) {
  switch (type) {
    case Dtype::Fp32:
      return 1e-4;
    case Dtype::Fp64:
      return 1e-10;
    case Dtype::Fp16:
      return 1e-2;
    case Dtype::Bf16:
      return 4e-2;
  }
  return 0;
}

}  // namespace

OriginalOutput::OriginalOutput(const Workbench& original, Footprint footprint)
    : buffers_(original.memory),
      original_(original.plan, original.code, buffers_->addresses()),
      footprint_(std::move(footprint)) {
  buffers_->poison();
  original_();
  for (const GuardedBuffer& buffer : buffers_->all()) {
    std::shared_ptr<void>& expected = expected_.emplace_back();
    if (findDifference(versionsOf(expected_.size() - 1, original_), {}).count == 0) continue;
    expected = allocateCopy(buffer.bytes(), /*onHost=*/buffer.checksum.has_value());
    check(
        cudaMemcpy(expected.get(), outputOf(buffer, original_), buffer.bytes(), cudaMemcpyDefault),
        "keeping the output");
  }
}

void* OriginalOutput::outputOf(const GuardedBuffer& buffer, const Executable& executable) {
  const std::string& symbol = buffer.description.captured.value().variable;
  void* variable = symbol.empty() ? nullptr : executable.module().findVariable(symbol).data();
  return variable != nullptr ? variable : buffer.array.data;
}

Versions OriginalOutput::versionsOf(std::size_t index, const Executable& executable) const {
  const GuardedBuffer& buffer = buffers_->all()[index];
  const void* expected = expected_[index] ? expected_[index].get() : buffer.captured.get();
  Versions versions{buffer.captured.get(), expected, outputOf(buffer, executable),
                    buffer.bytes(),        nullptr,  footprint_.pieceBytes()};
  // A variable was marked in a module of its own.
  if (outputOf(buffer, original_) == buffer.array.data)
    versions.marks = footprint_.marksOf(buffer.array.data);
  return versions;
}

Message OriginalOutput::differenceOf(const Executable& edit) const {
  buffers_->poison();
  for (std::size_t i = 0; i < expected_.size(); ++i) poisonStaleOutput(versionsOf(i, edit));
  edit();
  for (std::size_t i = 0; i < expected_.size(); ++i) {
    const Buffer& buffer = buffers_->all()[i].description;
    const Contents::Holds holds = buffer.captured.value().holds;
    std::optional<Reals> reals;
    if (holds != Contents::Holds::Integers)
      reals = {buffer.type, toleranceOf(buffer.type), holds == Contents::Holds::PerhapsReals};
    const Difference found = findDifference(versionsOf(i, edit), reals);
    if (found.count == 0) continue;
    const std::string count = formatCount(static_cast<double>(found.count));
    if (!reals)
      return phrase("%1 differs from the original's output in %2 bytes, first at %1[%3].",
                    buffer.name, count, found.first / buffer.elementBytes());
    return phrase(
        "%1 differs from the original's output in %2 elements. The first is %1[%3]: it was %4, and "
        "now is %5.",
        buffer.name, count, found.first, fmt::format("{:.7g}", found.expected),
        fmt::format("{:.7g}", found.actual));
  }
  return {};
}

}  // namespace roofline
