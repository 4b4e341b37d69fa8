#pragma once

#include "app/base/error.h"

namespace roofline::session {

struct Notice {
  Message message;  // Empty to take the news away.
  bool problem = false;
  bool brief = false;   // News that goes away by itself.
  bool ofLink = false;  // About a server. The next such notice takes its place, even a problem's.
};

}  // namespace roofline::session
