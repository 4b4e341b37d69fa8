#pragma once

namespace roofline {

// Decides from the SM clock when a GPU has warmed up. One that has rested starts slow and rises in
// steps, some tens of milliseconds apart, so a low clock must hold for much longer than a usual
// one.
class WarmUp {
 public:
  explicit WarmUp(int reportedKhz) : usualKhz_(reportedKhz) {}

  // The clock must then hold for `leastMs`, or longer.
  void begin(bool rested, double leastMs);
  // Takes a reading, at a time since the beginning. True once there is no need to wait any more.
  bool isOver(double elapsedMs, int clockKhz);

 private:
  int usualKhz_;
  bool mayRise_ = false;
  double leastMs_ = 0;
  int heldKhz_ = 0;
  double heldSinceMs_ = 0;
};

}  // namespace roofline
