#include <omp.h>

#include <algorithm>

#include "app/analysis/device_facts.h"
#include "app/base/format.h"
#include "app/base/job.h"
#include "app/base/text_file.h"
#include "app/engine/cli/checklist.h"
#include "app/engine/cli/commands.h"
#include "app/engine/cli/gpu_checks.h"
#include "app/engine/cuda/devices.h"
#include "app/engine/host/host.h"
#include "app/engine/host/timing_variables.h"
#include "app/engine/host/toolkit_search.h"

namespace roofline {
namespace {

void checkHost(Checklist& list) {
  list.add(Health::Ok, "Engine",
           fmt::format("Version {}, built with CUDA {}.", ROOFLINE_VERSION, ownCudaVersion()));
  const Host host;
  constexpr std::array kinds{"Linux", "WSL2", "Linux on a Jetson"};
  const auto free = host.freeMemoryBytes();
  list.add(Health::Ok, "System",
           fmt::format("{}{}. Cores for the CPU baselines: {}.{}",
                       kinds.at(static_cast<std::size_t>(host.kind())),
                       host.inContainer() ? ", in a container" : "",
                       host.usableCores(omp_get_max_threads()),
                       free ? fmt::format(" Free memory: {}.", formatBytes(*free)) : ""));
  for (const auto& variable : clearTimingVariables())
    list.add(Health::Note, "Environment",
             variable.first + " would change what is timed, so the engine ignores it.");
}

// A library is only looked for where no GPU can try it.
void checkToolkit(Checklist& list, bool withLibraries) {
  if (!environmentVariable("ROOFLINE_TOOLKIT").empty())
    list.add(Health::Note, "Toolkit",
             "ROOFLINE_TOOLKIT is set, so the engine looks nowhere else. Unset it to use what you "
             "install.");
  const auto report = [&](const char* name, bool found, const char* use) {
    list.add(found ? Health::Ok : Health::Missing, name,
             fmt::format("{}{}", use, found ? "" : ' ' + howToInstall(name).text()));
  };
  for (const auto& [name, use] :
       {std::pair("nvcc", "It builds your own programs."),
        std::pair("ptxas",
                  "It compiles counts and what-ifs, which a driver as new as the engine's CUDA can "
                  "also do."),
        std::pair("nvdisasm", "It shows the SASS, and lets verdicts count instructions."),
        std::pair("cuobjdump", "It reads programs that are built already.")})
    report(name, findTool(name).has_value(), use);
  report("mma.h", findHeaders().has_value(), "matmul/wmma includes it.");
  if (!withLibraries) return;
  for (const auto& [subject, name] :
       {std::pair("Traces", sanitizerLibrary), std::pair("Counters", counterLibrary)}) {
    try {
      loadLibrary(name);
      list.add(Health::Note, subject, fmt::format("{} is installed. Trying it needs a GPU.", name));
    } catch (const Error& error) {
      list.add(Health::Missing, subject, error.what());
    }
  }
}

// Null when the chosen one cannot be used.
const Device* checkDevices(Checklist& list, const Supervisor::Inventory& inventory, int chosen) {
  if (inventory.devices.empty()) {
    list.add(Health::Failed, "GPU",
             inventory.whyNone.text() +
                 " The window still works on its recording, or with File › Connect.");
    return nullptr;
  }
  list.add(Health::Ok, "Driver", fmt::format("It serves CUDA {}.", driverCudaVersion()));
  for (const Device& device : inventory.devices) {
    const std::string subject = fmt::format("GPU {}", device.ordinal);
    if (!device.unusable.empty()) {
      list.add(device.ordinal == chosen ? Health::Failed : Health::Note, subject,
               device.unusable.text());
      continue;
    }
    list.add(
        Health::Ok, subject,
        fmt::format("{}, compute capability {}, {}.{}{}", device.name, device.computeCapability,
                    formatBinaryBytes(static_cast<double>(device.memoryBytes)),
                    device.exclusive ? " It admits one process, so the engine's take turns." : "",
                    device.watchdog ? " It drives a display, so launches must be short." : ""));
  }
  const bool listed = chosen >= 0 && chosen < std::ssize(inventory.devices);
  if (listed && !inventory.devices[chosen].unusable.empty()) return nullptr;
  return &chooseDevice(inventory.devices, chosen);
}

std::filesystem::path reportPath(const std::string& chosen) {
  if (!chosen.empty() && holdsSomething(chosen))
    throw Error(phrase("%1 exists already. Choose another name.", chosen));
  if (!chosen.empty()) return chosen;
  std::string name = "roofline-doctor.txt";
  for (int number = 2; std::filesystem::exists(name); ++number)
    name = fmt::format("roofline-doctor-{}.txt", number);
  return name;
}

}  // namespace

int doctor(const CommandLine& line) {
  const auto path = std::filesystem::absolute(reportPath(line.outputFile));
  const bool writes = line.full || !line.outputFile.empty();
  if (writes) writeScratchFile(path, "");  // So that a folder that refuses it costs no minutes.
  Checklist list;
  checkHost(list);
  Supervisor supervisor(line.supervision);
  const Supervisor::Inventory inventory = supervisor.findDevices();
  const Device* device = checkDevices(list, inventory, line.deviceIndex);
  checkToolkit(list, device == nullptr);
  if (device != nullptr) {
    GpuChecks checks(supervisor, *device, list);
    if (checks.tryEachFeature() && line.full) {
      checks.tryEveryStep();
      checks.tryAProgram();
    }
    for (const DeviceFact& fact : deviceFacts(checks.card()))
      list.addDetail(fmt::format("{}: {}", fact.name.text(), fact.value.text()));
  }
  if (writes) {
    writeScratchFile(path, withoutPaths(list.lines()));
    fmt::print("\nWrote {}. It is plain text, with no names, paths or serial numbers in it.\n",
               path.string());
  }
  return list.failed() ? 1 : 0;
}

}  // namespace roofline
