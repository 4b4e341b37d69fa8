#include "kernels/standalone.h"

#include "app/core/format.h"
#include "kernels/catalog.h"
#include "kernels/edited_source.h"
#include "kernels/provenance.h"

namespace roofline {
namespace {

constexpr std::size_t mostPrograms = 64;

// Built from checked settings, so it is safe in a path and in a Makefile.
std::string programName(const Result& result) {
  std::vector<std::string> parts{result.settings.experiment(), result.settings.step(),
                                 nameOf(result.settings.dtype)};
  for (const auto extent : result.settings.size) parts.push_back(std::to_string(extent));
  for (const auto& [name, value] : result.settings.params)
    parts.push_back(fmt::format("{}_{}", name, value));
  if (result.source) parts.push_back("edit_" + fingerprint(*result.source).substr(0, 6));
  return join(parts, "-");
}

std::string dim3Of(const Extent& extent) {
  return fmt::format("dim3({}, {}, {})", extent.x, extent.y, extent.z);
}

std::string mainFor(const Result& result, const Plan& plan, const std::string& include) {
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
    arguments.push_back(std::to_string(extent));
    hostArguments.push_back(std::to_string(extent));
  }
  for (const double scalar : plan.scalars) arguments.push_back(fmt::format("{}", scalar));
  for (std::size_t i = 0; i < plan.tensorMaps.size(); ++i) {
    setUp += fmt::format("  const auto map{} = tensorMapOf<TensorMap>({}, {}, {});\n", i,
                         arguments.at(i), plan.tensorMaps[i][0], plan.tensorMaps[i][1]);
    arguments.push_back(fmt::format("map{}", i));
  }
  hostArguments.push_back(std::to_string(plan.formula));

  return fmt::format(
      R"(#include "{include}"
#include "kernels/{experiment}/expected.cuh"
#include "kernels/standalone.cuh"

int main() {{
{setUp}  const auto kernel = {kernel};
  reserveShared(kernel, {shared});
  const double ms = medianMs({output}, {zeroed}, [&] {{
    kernel<<<{grid}, {block}, {shared}>>>({arguments});
  }});
  const bool right = matches({output}, {absolute}, {relative}, [&](long long i) {{
    return expectedAt(i, {hostArguments});
  }});
  return report("{name}", right, ms / {passes}, {flops:.1f}, {bytes:.1f});
}}
)",
      fmt::arg("include", include), fmt::arg("experiment", settings.experiment()),
      fmt::arg("setUp", setUp), fmt::arg("kernel", instantiation(settings, plan)),
      fmt::arg("shared", plan.sharedBytes), fmt::arg("output", plan.output.name),
      fmt::arg("zeroed", plan.addsToOutput), fmt::arg("grid", dim3Of(plan.grid)),
      fmt::arg("block", dim3Of(plan.block)), fmt::arg("arguments", join(arguments, ", ")),
      fmt::arg("absolute", plan.tolerance.absolute), fmt::arg("relative", plan.tolerance.relative),
      fmt::arg("hostArguments", join(hostArguments, ", ")), fmt::arg("name", programName(result)),
      fmt::arg("passes", plan.passes), fmt::arg("flops", plan.flops),
      fmt::arg("bytes", plan.minimumBytes(settings.dtype)));
}

constexpr const char* makefile =
    R"(# "make run" builds each program in main/ for this machine's GPU, then checks and times it.
# To build with no GPU, name an architecture: make ARCH=90a
ARCH ?= $(patsubst 90,90a,$(subst .,,$(shell nvidia-smi --query-gpu=compute_cap --format=csv,noheader | head -n 1)))
NVCC ?= nvcc
programs := $(patsubst main/%.cu,bin/%,$(wildcard main/*.cu))

all: $(programs)

bin/%: main/%.cu $(wildcard kernels/*.cuh kernels/*/*.cu kernels/*/*.cuh)
	@mkdir -p bin
	$(NVCC) -std=c++17 -O3 -gencode=arch=compute_$(ARCH),code=sm_$(ARCH) -I. $(NVCCFLAGS) $< -o $@

run: all
	@for program in $(programs); do $$program || exit 1; done

.PHONY: all run
)";

}  // namespace

std::map<std::string, std::string> standaloneProject(const std::vector<const Result*>& results,
                                                     const ResultStore& store) {
  std::map<std::string, std::string> files{{"Makefile", makefile}};
  std::size_t programs = 0;
  for (auto each = results.rbegin(); each != results.rend() && programs < mostPrograms; ++each) {
    const Result& result = **each;
    const Settings& settings = result.settings;
    const Step* step = findStep(settings.kernel);
    if (step == nullptr || step->runner != Runner::Nvrtc) continue;
    const Device& device = store.card(result.device).device;
    Plan plan;
    try {
      plan = result.source ? makeEditedPlan(settings, device, *result.source)
                           : makePlan(settings, device);
    } catch (const Refusal&) {
      continue;  // From a file, with settings that this version cannot launch.
    }
    SourceFile source = sourceOf(settings.kernel);
    if (result.source)
      source = {fmt::format("{}-{}.cu", settings.kernel, fingerprint(*result.source).substr(0, 6)),
                *result.source};

    const std::string path = "kernels/" + source.path;
    const std::string main =
        (sourceBehind(result)
             ? ""
             : "// The reported result came from another version of this kernel.\n") +
        mainFor(result, plan, path);
    files[path] = source.text;
    files["main/" + programName(result) + ".cu"] = main;
    files.merge(headersOf({{}, main + source.text}));
    ++programs;
  }
  return files;
}

}  // namespace roofline
