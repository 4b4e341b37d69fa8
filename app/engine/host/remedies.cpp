#include "app/engine/host/remedies.h"

namespace roofline {

Message traceRemedy(const Host& host) {
  if (host.kind() == Host::Kind::Wsl) {
    return phrase(
        "Under WSL2, run this in Windows as an administrator, and then “wsl --shutdown”: %1",
        R"(reg add "HKLM\SOFTWARE\NVIDIA Corporation\GPUDebugger" /v EnableInterface /t REG_DWORD /d 1 /f)");
  }
  if (host.kind() == Host::Kind::Jetson)
    return phrase("On a Jetson, run this, and then log in again: %1",
                  "sudo usermod -aG debug $USER");
  return phrase("A debugger may be using this GPU, or a sandbox may forbid tracing.");
}

Message counterRemedy(const Host& host) {
  if (host.kind() == Host::Kind::Wsl) {
    return phrase(
        "Under WSL2, open the NVIDIA Control Panel in Windows. Choose Desktop › Enable Developer "
        "Settings, and under Manage GPU Performance Counters, allow all users.");
  }
  if (host.kind() == Host::Kind::Jetson) return phrase("On a Jetson, run the engine with sudo.");
  if (host.inContainer()) {
    return phrase(
        "In a container, root is not enough: its owner must start it with --cap-add=SYS_ADMIN.");
  }
  return phrase(
      "Ask an administrator to load the nvidia module with NVreg_RestrictProfilingToAdminUsers=0.");
}

}  // namespace roofline
