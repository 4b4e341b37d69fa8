#include "app/catalog/planner.h"

#include <mutex>

#include "app/base/format.h"
#include "app/catalog/edited_source.h"
#include "app/catalog/launch_lines.h"
#include "app/catalog/program.h"

namespace roofline {
namespace {

// Every click plans each step of its experiment, so each of our files is read only once.
const ParsedSource& parsed(const std::string& path) {
  static std::mutex mutex;
  static std::map<std::string, ParsedSource> byPath;
  const std::scoped_lock lock(mutex);
  if (!byPath.contains(path))
    byPath.emplace(path, SourceFile{path, std::string(embeddedSources().at(path))});
  return byPath.at(path);
}

LaunchInputs inputsOf(const PlanBuilder& builder, const std::vector<Argument>& arguments) {
  std::vector<TypeName> types = cudaTypesOf(builder.settings.dtype);
  types.insert(types.end(), builder.types.begin(), builder.types.end());
  return {types,
          builder.constants,
          arguments,
          builder.plan.buffers,
          builder.device.smCount,
          architectureOf(builder.device)};
}

PlanBuilder planStep(const Settings& settings, const Device& device, const Planner& variant = {}) {
  checkSettings(settings);
  const Step& step = stepNamed(settings.kernel);
  PlanBuilder builder{settings, device};
  for (const Parameter& parameter : step.parameters)
    builder.constants.merge(
        Variables(parameter.choice(settings.params.at(parameter.name))->constants));
  experimentNamed(settings.experiment()).plan(builder);
  if (const Planner& planner = variant ? variant : step.plan) planner(builder);

  Plan& plan = builder.plan;
  for (const Buffer& buffer : plan.buffers) {
    if (buffer.isRandom() || buffer.role == BufferRole::Output) plan.work.bytes += buffer.bytes();
  }
  plan.work.outputBytes = plan.output().bytes();
  builder.check().reference.program =
      builtInProgram(parsed(settings.experiment() + "/reference.cu"), settings.dtype,
                     inputsOf(builder, builder.referenceArguments));
  if (step.runner == Runner::Nvrtc) {
    plan.program = builtInProgram(parsed(pathOf(settings.kernel)), settings.dtype,
                                  inputsOf(builder, builder.arguments));
    // Unless a description says otherwise, threads ask for each byte once.
    if (!plan.work.requestedBytes) plan.work.requestedBytes = plan.work.bytes;
  } else {
    plan.baseline = {step.runner, settings.experiment(), settings.size};
    plan.work.requestedBytes.reset();
  }
  if (step.onCpu()) plan.work.moveTo(std::nullopt);
  return builder;
}

// The names that launch lines can use.
Variables variablesOf(const PlanBuilder& builder, const SourceOutline& outline) {
  // What the source calls TILE is the tile that it is written for; only the size is not its own.
  Variables variables = outline.constants;
  variables.merge(Variables(builder.constants));
  variables.merge(
      Variables{{"BYTES", bytesOf(builder.settings.dtype)}, {"SMS", builder.device.smCount}});
  const auto& extents = experimentNamed(builder.settings.experiment()).extents;
  for (std::size_t i = 0; i < extents.size(); ++i) variables[extents[i]] = builder.extent(i);
  return variables;
}

void planEdit(PlanBuilder& builder, const std::string& text) {
  const Settings& settings = builder.settings;
  const ParsedSource source(editedSource(settings.kernel, text));
  Plan& plan = builder.plan;
  if (plan.passes > 1) {
    throw Error(
        phrase("No check can show that an edited kernel repeats its work %1 times, so its "
               "time for one pass is not known. Time it as launches.",
               plan.passes));
  }
  plan.work.requestedBytes.reset();  // The step's formula says nothing about other code.
  plan.expectedMs.reset();
  plan.program =
      editedProgram(source, settings.dtype, inputsOf(builder, builder.arguments), plan.program);
  Launch& launch = plan.program.launches.front();
  applyLaunchLines(source.file.text, variablesOf(builder, source.outline), launch);
  // blockRow() in kernels/common.cuh reads a tall grid that continues in z.
  const bool readsZ =
      source.outline.used.contains("blockRow") || source.outline.used.contains("tileRow");
  if (readsZ && launch.grid.z == 1 && launch.grid.y > largestGrid.y) {
    launch.grid.z = ceilDiv(launch.grid.y, largestGrid.y);
    launch.grid.y = ceilDiv(launch.grid.y, launch.grid.z);
  }
}

void checkLimits(const Launch& launch, const Device& device) {
  if (launch.grid.x > largestGrid.x) {
    throw Error(phrase("This size needs %1 blocks in a row, and a grid holds 2^31 - 1.",
                       formatExactSize({launch.grid.x})));
  }
  if (launch.grid.y > largestGrid.y) {
    throw Error(phrase("This size needs %1 rows of blocks, and a grid's y ends at 65,535.",
                       formatExactSize({launch.grid.y})));
  }
  for (const auto& [name, shape, limit] : {std::tuple("grid", launch.grid, largestGrid),
                                           std::tuple("block", launch.block, largestBlock)}) {
    try {
      checkShape(shape, limit);
    } catch (const Error& error) {
      throw Error(phrase("The launch's %1 is not possible: %c.", name).because(error.message()));
    }
  }
  // A device from a file may not say how much it has.
  if (device.sharedPerBlockOptIn > 0)
    requireSharedMemory(launch.sharedBytes, device.sharedPerBlockOptIn);
}

}  // namespace

Plan makePlan(const Settings& settings, const Device& device,
              const std::optional<std::string>& source) {
  PlanBuilder builder = planStep(settings, device);
  if (const Planner& finish = stepNamed(settings.kernel).finish) finish(builder);
  if (source) planEdit(builder, *source);
  for (const Launch& launch : builder.plan.program.launches) checkLimits(launch, device);
  if (const Planner& finish = experimentNamed(settings.experiment()).finishEdit; finish && source)
    finish(builder);
  return std::move(builder.plan);
}

Plan planVariant(const Settings& settings, const Device& device, const Planner& variant) {
  return planStep(settings, device, variant).plan;
}

Message whyUnavailable(const Settings& settings, const Device& device) {
  try {
    makePlan(settings, device);
    return {};
  } catch (const Error& error) {
    return error.message();
  }
}

Settings withDefaultSizeFitted(Settings settings, const Device& device) {
  const Experiment& experiment = experimentNamed(settings.experiment());
  if (settings.size != experiment.defaultSize || device.memoryBytes == 0) return settings;
  // The rest is for CUDA itself, the L2 flush buffer, the trace and a desktop.
  const double room = 0.6 * static_cast<double>(device.memoryBytes);
  Settings usual = onStep(settings, experiment.name + "/" + experiment.defaultStep);
  for (const Size& size : experiment.presets) {
    usual.size = size;
    const Plan plan = planStep(usual, device).plan;
    if (plan.work.bytes + plan.check.value().reference.buffers.front().bytes() > room) break;
    settings.size = size;
    if (size == experiment.defaultSize) break;
  }
  return settings;
}

}  // namespace roofline
