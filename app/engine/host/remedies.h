#pragma once

#include "app/base/message.h"
#include "app/engine/host/host.h"

// What to do when the system withholds something, which depends on the kind of machine.
namespace roofline {

Message traceRemedy(const Host& host);
Message counterRemedy(const Host& host);

}  // namespace roofline
