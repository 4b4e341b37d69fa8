#include "app/engine/compile/build_report.h"

#include "app/engine/compile/signature.h"
#include "app/engine/compile/toolkit.h"
#include "app/engine/ptx/sass.h"

namespace roofline {
namespace {

constexpr std::size_t maxListingBytes = 1 << 20;

void listSass(const sass::Listing& listing, const ptx::Module& module, Build& build) {
  for (const sass::Instruction& instruction : listing) {
    if (build.sass.size() > maxListingBytes) return;
    for (const std::string& label : instruction.labels) {
      build.sass += label + ":\n";
      build.sassLines.push_back(0);
    }
    const ptx::Instruction* origin = module.atLine(instruction.ptxLine);
    build.sass +=
        fmt::format("{:>5} {} {}\n", instruction.guard, instruction.opcode, instruction.operands);
    build.sassLines.push_back(origin != nullptr ? origin->sourceLine : 0);
  }
}

}  // namespace

Build buildReport(const Plan& plan, const Device& device, bool withSass,
                  const Heartbeat& heartbeat) {
  if (plan.baseline) throw Error(phrase("This step is built ahead of time."));
  const auto compiled = compileChecked(plan, device);
  Build build{compiled->log, compiled->ptx.substr(0, maxListingBytes)};
  if (withSass) {
    listSass(sass::parse(disassemble(compiled->cubin, heartbeat)),
             {compiled->ptx, plan.program.source}, build);
  }
  return build;
}

}  // namespace roofline
