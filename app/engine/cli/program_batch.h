#pragma once

#include "app/engine/service/program_service.h"

namespace roofline {

// Profiles a program whole: its run, then each kernel's result after its hazard check, with its
// evidence. `afterKernel` is called when all of one kernel's records have been given.
Done profileWhole(ProgramService& service, const Request& request, const Supervisor::Sink& sink,
                  const std::function<void(const Result&)>& afterKernel);

}  // namespace roofline
