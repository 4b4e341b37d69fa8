#include "kernels/standalone.h"

#include "app/core/format.h"
#include "kernels/catalog.h"
#include "kernels/compile_unit.h"
#include "kernels/edited_source.h"
#include "kernels/launch_lines.h"
#include "kernels/provenance.h"

namespace roofline {
namespace {

constexpr std::size_t mostPrograms = 64;

// It starts as the edit's name in the window does. That comes from a file, so it is not relied on.
std::string editName(const Result& result) {
  std::string shown = result.sourceHash.substr(0, 4);
  if (shown.find_first_not_of("0123456789abcdef") != std::string::npos) shown.clear();
  return shown + fingerprint(result.source.value()).substr(10);
}

// Built from checked settings, so it is safe in a path and in a Makefile.
std::string programName(const Result& result) {
  std::vector<std::string> parts{result.settings.experiment(), result.settings.step(),
                                 nameOf(result.settings.dtype)};
  for (const auto extent : result.settings.size) parts.push_back(std::to_string(extent));
  for (const auto& [name, value] : result.settings.params)
    parts.push_back(fmt::format("{}_{}", name, value));
  if (result.source) parts.push_back("edit_" + editName(result));
  return join(parts, "-");
}

std::string dim3Of(const Extent& extent) {
  return fmt::format("dim3({}, {}, {})", extent.x, extent.y, extent.z);
}

std::string mainFor(const Result& result, const Plan& plan) {
  const Settings& settings = result.settings;
  std::string setUp;
  std::vector<std::string> arguments;
  std::vector<std::string> hostArguments;
  for (const auto& input : plan.inputs) {
    setUp += fmt::format("  const Array<{}> {}({}, {}, {});\n", typeName(settings.dtype),
                         input.name, input.count, plan.inputLow, plan.inputHigh);
    arguments.push_back(input.name + ".device");
    hostArguments.push_back(input.name);
  }
  setUp += fmt::format("  Array<{}> {}({});\n", typeName(plan.outputType), plan.output.name,
                       plan.output.count);
  arguments.push_back(plan.output.name + ".device");
  for (const auto extent : settings.size) {
    arguments.push_back(std::to_string(extent) + ".0");
    hostArguments.push_back(std::to_string(extent));
  }
  for (const double scalar : plan.scalars) arguments.push_back(fmt::format("{:#}", scalar));
  for (std::size_t i = 0; i < plan.tensorMaps.size(); ++i) {
    setUp += fmt::format("  const auto map{} = tensorMapOf({}, {}, {});\n", i, arguments.at(i),
                         plan.tensorMaps[i][0], plan.tensorMaps[i][1]);
    arguments.push_back(fmt::format("&map{}", i));
  }
  hostArguments.push_back(std::to_string(plan.formula));

  return fmt::format(
      R"(#include "kernels/{experiment}/expected.cuh"
#include "kernels/standalone.cuh"

int main() {{
{setUp}  const report_pack::Argument arguments[] = {{{arguments}}};
  reserveShared({shared});
  const double ms = medianMs({output}, {zeroed}, [&] {{
    report_pack::launchKernel({{{grid}, {block}, {shared}}}, arguments);
  }});
  const bool right = matches({output}, {absolute}, {relative}, [&](long long i) {{
    return expectedAt(i, {hostArguments});
  }});
  return report("{name}", right, ms / {passes}, {flops:.1f}, {bytes:.1f});
}}
)",
      fmt::arg("experiment", settings.experiment()), fmt::arg("setUp", setUp),
      fmt::arg("shared", plan.sharedBytes), fmt::arg("output", plan.output.name),
      fmt::arg("zeroed", plan.addsToOutput), fmt::arg("grid", dim3Of(plan.grid)),
      fmt::arg("block", dim3Of(plan.block)), fmt::arg("arguments", join(arguments, ", ")),
      fmt::arg("absolute", plan.tolerance.absolute), fmt::arg("relative", plan.tolerance.relative),
      fmt::arg("hostArguments", join(hostArguments, ", ")), fmt::arg("name", programName(result)),
      fmt::arg("passes", plan.passes), fmt::arg("flops", plan.flops),
      fmt::arg("bytes", plan.minimumBytes(settings.dtype)));
}

std::string launcherFor(const CompileUnit& unit, const std::string& path) {
  return fmt::format(
      "#include \"kernels/standalone_launch.cuh\"\n{}#include \"{}\"\n\nPACK_KERNEL({})\n",
      unit.prelude, path, unit.instantiation);
}

constexpr const char* makefile =
    R"(# "make" builds each program in main/ with its kernel in launch/; "make run" also checks and times it.
# They are built for this machine's GPU, or with no GPU for the one that they were measured on.
# To choose another: make ARCH=86
found := $(shell nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null | grep -m 1 '^[0-9]*\.[0-9]$$')
ARCH ?= $(patsubst 90,90a,$(or $(subst .,,$(found)),{}))
NVCC ?= nvcc
programs := $(patsubst main/%.cu,bin/%,$(wildcard main/*.cu))

all: $(programs)

bin/%: main/%.cu launch/%.cu $(wildcard kernels/*.cuh kernels/*/*.cu kernels/*/*.cuh)
	@mkdir -p bin
	$(NVCC) -std=c++17 -O3 --expt-relaxed-constexpr -gencode=arch=compute_$(ARCH),code=sm_$(ARCH) -I. $(NVCCFLAGS) main/$*.cu launch/$*.cu -o $@

run: all
	@for program in $(programs); do $$program || exit 1; done

.PHONY: all run
)";

using Files = std::map<std::string, std::string>;

// Throws Refusal for a result from a file whose settings or source this version cannot launch.
void addProgram(Files& files, const Result& result, const Device& device) {
  const Settings& settings = result.settings;
  Plan plan;
  CompileUnit unit;
  if (result.source) {
    const SourceFile source = editedSource(settings.kernel, *result.source);
    plan = makeEditedPlan(settings, device, source.text);
    unit = unitOfEdit(settings, plan, source);
    unit.source.path = fmt::format("{}-{}.cu", settings.kernel, editName(result));
  } else {
    plan = makePlan(settings, device);
    unit = unitOfStep(settings, plan);
  }
  const std::string path = "kernels/" + unit.source.path;
  const std::string main =
      (sourceBehind(result)
           ? ""
           : "// The reported result came from another version of this kernel.\n") +
      mainFor(result, plan);
  files[path] = unit.source.text;
  files["main/" + programName(result) + ".cu"] = main;
  files["launch/" + programName(result) + ".cu"] = launcherFor(unit, path);
  files.merge(headersOf({{}, main + unit.source.text}));
}

}  // namespace

Files standaloneProject(const std::vector<const Result*>& results, const ResultStore& store,
                        const Trust& trusted) {
  Files files;
  std::size_t programs = 0;
  int architecture = 0;
  for (auto each = results.rbegin(); each != results.rend() && programs < mostPrograms; ++each) {
    const Result& result = **each;
    const Device& device = store.card(result.device).device;
    const Step* step = findStep(result.settings.kernel);
    if (step == nullptr || step->runner != Runner::Nvrtc) continue;
    bool built = !result.source || trusted(result);
    try {
      if (built) addProgram(files, result, device);
    } catch (const Refusal&) {
      built = false;
    }
    if (built) {
      ++programs;
      architecture = std::max(architecture, architectureOf(device));
    } else if (result.source) {
      files[fmt::format("not-built/{}-{}.cu.txt", result.settings.kernel, editName(result))] =
          *result.source;
    }
  }
  files["Makefile"] = fmt::format(fmt::runtime(makefile), architecture);
  return files;
}

}  // namespace roofline
