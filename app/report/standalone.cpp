#include "app/report/standalone.h"

#include <fmt/ranges.h>

#include "app/analysis/peaks.h"
#include "app/base/format.h"
#include "app/catalog/identity.h"
#include "app/catalog/planner.h"

namespace roofline {

const std::map<std::string, std::string_view>& embeddedHarness();
const std::map<std::string, std::string_view>& embeddedTemplates();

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

std::string dim3Of(const Dim3& extent) {
  return fmt::format("dim3({}, {}, {})", extent.x, extent.y, extent.z);
}

std::string declarationOf(const Buffer& buffer) {
  std::string values = std::to_string(buffer.count);
  if (buffer.isRandom()) values += fmt::format(", {}, {}", buffer.low, buffer.high);
  if (!buffer.values.empty()) values = fmt::format("{{{}}}", fmt::join(buffer.values, ", "));
  return fmt::format("  Array<{}> {}({});\n", infoOf(buffer.type).cudaType, buffer.name, values);
}

std::string mapName(const Argument& argument) {
  return "map_" + argument.name;
}

std::string argumentsOf(const Launch& launch) {
  std::vector<std::string> texts;
  for (const Argument& argument : launch.arguments) {
    std::string& text = texts.emplace_back(fmt::format("{:#}", argument.value));
    if (argument.kind == Argument::Kind::Pointer) text = argument.name + ".device";
    if (argument.kind == Argument::Kind::TensorMap) text = "&" + mapName(argument);
    if (argument.kind == Argument::Kind::Part) text = "part";
  }
  return join(texts, ", ");
}

std::string mainFor(const Plan& plan, const std::string& name) {
  const Check& check = plan.check.value();
  std::string buffers;
  std::string poison;
  for (const Buffer& buffer : plan.buffers) {
    buffers += declarationOf(buffer);
    if (buffer.role != BufferRole::Input) poison += fmt::format(" {}.poison();", buffer.name);
  }
  for (const Buffer& buffer : check.reference.buffers) buffers += declarationOf(buffer);

  std::string reference;
  for (const Launch& launch : check.reference.program.launches) {
    reference += fmt::format("    {}<<<{}, {}>>>({});\n", launch.instantiation(),
                             dim3Of(launch.grid), dim3Of(launch.block), argumentsOf(launch));
  }
  std::string run;
  std::set<std::string> mapped;
  for (const Memset& memset : plan.program.memsets)
    run +=
        fmt::format("    check(cudaMemsetAsync({}.device, 0, {}));\n", memset.buffer, memset.bytes);
  for (std::size_t i = 0; i < plan.program.launches.size(); ++i) {
    const Launch& launch = plan.program.launches[i];
    for (const Argument& argument : launch.arguments) {
      if (argument.kind == Argument::Kind::TensorMap && mapped.insert(argument.name).second)
        buffers += fmt::format("  const auto {} = tensorMapOf({}, {}, {});\n", mapName(argument),
                               argument.name, plan.buffer(argument.name).columns, argument.value);
    }
    run +=
        fmt::format("    report_pack::launch{}({{{}, {}, {}, {}, {}}}, Arguments{{{}}}.data());\n",
                    i, dim3Of(launch.grid), dim3Of(launch.block), launch.sharedBytes,
                    launch.clusterBlocks, launch.startsEarly, argumentsOf(launch));
  }

  return fmt::format(
      R"(// The sizes, grids and blocks below are those of the measured run. To change a launch, change it
// here: the function "launch" in the kernel's file is not called.
#include "harness.cuh"
#include "kernels/{path}"

int main() {{
{buffers}
  for (long long part = 0; part < {parts}; ++part) {{
{reference}  }}
  const double ms = medianMs([&] {{{poison} }}, [&] {{
{run}  }});
  const bool right = matches({output}, {expected}, {absolute}, {relative});
  return report("{name}", right, ms / {passes}, {flops:.1f}, {bytes:.1f});
}}
)",
      fmt::arg("path", check.reference.program.source.path), fmt::arg("buffers", buffers),
      fmt::arg("parts", check.reference.parts), fmt::arg("reference", reference),
      fmt::arg("poison", poison), fmt::arg("run", run), fmt::arg("output", plan.output().name),
      fmt::arg("expected", check.reference.buffers.front().name),
      fmt::arg("absolute", check.tolerance.absolute),
      fmt::arg("relative", check.tolerance.relative), fmt::arg("name", name),
      fmt::arg("passes", plan.passes), fmt::arg("flops", plan.work.totalFlops()),
      fmt::arg("bytes", plan.work.bytes));
}

std::string launcherFor(const Program& program, const std::string& path) {
  std::string text =
      fmt::format("#include \"launcher.cuh\"\n{}#include \"{}\"\n\n", program.prelude, path);
  for (std::size_t i = 0; i < program.launches.size(); ++i)
    text += fmt::format("PACK_KERNEL(launch{}, {})\n", i, program.launches[i].instantiation());
  return text;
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

bin/%: main/%.cu launch/%.cu $(wildcard *.cuh kernels/*.cuh kernels/*/*.cu* kernels/*/*/*.cu*)
	@mkdir -p bin
	$(NVCC) -std=c++17 -O3 --expt-relaxed-constexpr -gencode=arch=compute_$(ARCH),code=sm_$(ARCH) -I. $(NVCCFLAGS) main/$*.cu launch/$*.cu -o $@

bin/device-query: main/device-query.cu
	@mkdir -p bin
	$(NVCC) -std=c++17 $(NVCCFLAGS) $< -o $@

run: all
	@for program in $(programs); do $$program || exit 1; done

.PHONY: all run
)";

// Its FMA rates come from the table behind the report's peaks, so the two cannot disagree.
std::string deviceQuerySource() {
  constexpr int newestArchitecture = 199;
  std::string cases;
  for (int number = 10; number <= newestArchitecture; ++number) {
    const Device device{.computeCapability = fmt::format("{}.{}", number / 10, number % 10)};
    if (const auto rate = ratePerSmClock(device, Resource::Fp32))
      cases += fmt::format("    case {}: return {};\n", number, *rate);
  }
  constexpr std::string_view mark = "@CASES@";
  std::string source(embeddedTemplates().at("device-query.cu.in"));
  return source.replace(source.find(mark), mark.size(), cases);
}

using Files = std::map<std::string, std::string>;

// Throws Error for a result from a file whose settings or source this version cannot launch.
void addProgram(Files& files, const Result& result, const Device& device) {
  const Settings& settings = result.settings;
  const Plan plan = makePlan(settings, device, result.source);
  // A step keeps its launch function, for the reader. An edit is as it was compiled.
  const SourceFile source =
      result.source ? SourceFile{fmt::format("{}-{}.cu", settings.kernel, editName(result)),
                                 plan.program.source.text}
                    : sourceOf(settings.kernel);
  const std::string& reference = plan.check.value().reference.program.source.path;
  const std::string name = programName(result);
  files["kernels/" + source.path] = source.text;
  files["kernels/" + reference] = embeddedSources().at(reference);
  files["main/" + name + ".cu"] =
      (sourceBehind(result)
           ? ""
           : "// The reported result came from another version of this kernel.\n") +
      mainFor(plan, name);
  files["launch/" + name + ".cu"] = launcherFor(plan.program, "kernels/" + source.path);
  files.merge(headersOf(source));
  files.insert(embeddedHarness().begin(), embeddedHarness().end());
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
    const Step* step =
        result.subject() == Subject::Program ? nullptr : findStep(result.settings.kernel);
    if (step == nullptr || step->runner != Runner::Nvrtc) continue;
    bool built = !result.source || trusted(result);
    try {
      if (built) addProgram(files, result, device);
    } catch (const Error&) {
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
  files["main/device-query.cu"] = deviceQuerySource();
  files["Makefile"] = fmt::format(fmt::runtime(makefile), architecture);
  return files;
}

}  // namespace roofline
