#include <CLI/CLI.hpp>

#include <algorithm>

#include "app/catalog/sources.h"
#include "app/engine/cli/commands.h"
#include "app/engine/cli/show/show.h"
#include "app/engine/cli/table.h"
#include "app/engine/host/timing_variables.h"

namespace roofline {
namespace {

constexpr int badInput = 2;

void addSelection(CLI::App& command, Selection& selection) {
  command
      .add_option("KERNEL", selection.kernels,
                  "experiment/step, or an experiment for all its steps")
      ->required();
  command.add_option("--size", selection.sizes, "Such as 2048, 2^24, 16M or 1024x512x256");
  command.add_option("--dtype", selection.dtypes, "fp32 (the default), fp64, fp16, bf16");
  for (const auto& experiment : experiments()) {
    for (const auto& step : experiment.steps) {
      for (const auto& parameter : step.parameters) {
        if (command.get_option_no_throw(parameter.option()) != nullptr) continue;
        command.add_option_function<std::vector<std::string>>(
            parameter.option(),
            [&](const std::vector<std::string>& values) {
              selection.params[parameter.name] = values;
            },
            parameter.label.text() + "; “list” shows the values");
      }
    }
  }
  command.add_option("--source", selection.sourceFile, "A .cu file to run in place of the step");
}

void addBenchOptions(CLI::App& command, CommandLine& line) {
  command.add_option("EXPERIMENT", line.selection.kernels,
                     "Only these experiments, or matmul/split");
  command.add_option("--size", line.selection.sizes, "Your own shapes, in place of drawn ones");
  command.add_option("--dtype", line.selection.dtypes, "Only these of fp32, fp64, fp16, bf16");
  command.add_option("--seed", line.seed, "Draw the same shapes again")
      ->check(CLI::NonNegativeNumber);
  command.add_option("--shapes", line.shapes, "How many to draw from each family (4)")
      ->check(CLI::Range(1, 1000));
  command.add_option("--turns", line.turns, "How often each side is timed (3)")
      ->check(CLI::Range(1, 1000));
}

int run(int argc, char** argv) {
  CLI::App app("Checks and times GPU kernels for Roofline Lab.", "roofline-engine");
  app.require_subcommand(1);
  app.set_version_flag("--version", ROOFLINE_VERSION);
  CommandLine line;
  double launchLimit = 10;
  int exitCode = 0;

  const auto addCommand = [&](const char* name, const char* help,
                              int (*action)(const CommandLine&)) {
    CLI::App* command = app.add_subcommand(name, help);
    command->add_option("--gpu", line.deviceIndex, "Which GPU, as “device” numbers them");
    command
        ->add_option("--timeout", line.supervision.timeoutSeconds,
                     "Seconds without progress before a run is stopped (30)")
        ->check(CLI::PositiveNumber);
    command
        ->add_option("--launch-limit", launchLimit,
                     "Refuse a run whose one launch would take more seconds (10)")
        ->check(CLI::PositiveNumber);
    command->callback([&, action] {
      line.supervision.workerCommand = {pathOfThisProgram(), "worker",
                                        fmt::format("{}", launchLimit)};
      exitCode = action(line);
    });
    return command;
  };

  CLI::App* device = addCommand("device", "Describe the GPUs and their peaks", describeDevices);
  CLI::App* checks =
      addCommand("doctor", "Say what works on this machine, and how to get the rest", doctor);
  checks->add_flag("--full", line.full, "Also check every step, and write a report to send us");
  checks->add_option("-o,--output", line.outputFile, "The report's file (roofline-doctor.txt)");
  app.add_subcommand("list", "List the kernels, their parameters and the lessons")->callback([] {
    printCatalog();
    printLessons();
  });

  std::string kernel;
  CLI::App* source = app.add_subcommand("source", "Print a kernel's source");
  source->add_option("KERNEL", kernel, "experiment/step")->required();
  source->callback([&] { fmt::print("{}", sourceOf(kernel).text); });

  CLI::App* runs = addCommand("run", "Check and time kernels", runKernels);
  addSelection(*runs, line.selection);
  CLI::App* lesson = addCommand("lesson", "Run the measurements of lessons", runKernels);
  lesson->add_option("LESSON", line.selection.lessons, "A name from “list”, or a lesson file")
      ->required();
  for (CLI::App* command : {runs, lesson}) {
    command->add_flag("--counters", line.extras.counters, "Read the hardware counters");
    command->add_flag("--trace", line.extras.trace, "Count, trace and try what-ifs, for a verdict");
    command->add_flag("--transfers", line.extras.transfers, "Time the copies to and from the GPU");
    command->add_option("-o,--output", line.outputFile, "Add the records to this results file");
  }
  for (CLI::App* command : {device, runs, lesson}) {
    command->add_flag("--roofs", line.roofs, "Measure the card's roofs");
    command->add_flag("--json", line.json, "Print records instead of a table");
  }

  CLI::App* profile = addCommand(
      "profile", "Build and run your own program, and explain its kernels", profileProgram);
  profile->add_option("FILE", line.files,
                      "Source files, or a command. The program's arguments follow --");
  profile->add_option("--nvcc", line.nvccFlags, "More flags for nvcc, such as \"-O3 -lpng\"")
      ->allow_extra_args(false);
  profile->add_option("-o,--output", line.outputFile, "Add the records to this results file");
  profile->add_flag("--json", line.json, "Print records instead of a table");
  profile->remove_option(profile->get_option("--timeout"));
  profile
      ->add_option("--timeout", line.programSeconds, "Seconds before the program is stopped (120)")
      ->check(CLI::PositiveNumber);

  ShowOptions shown;
  CLI::App* show = app.add_subcommand("show", "Print charts as JSON, for the notebook");
  show->add_option("FILE", shown.file, "A results file");
  show->add_option("--lesson", shown.lesson, "Arrange the results as this lesson's steps");
  show->add_option("--recording", shown.recording, "A recording's folder, for that lesson");
  show->add_option("--translations", shown.translations, "The window's zh_CN.ts, for Chinese");
  show->add_option("-o,--output", shown.outputFile, "Add what is shown to this results file");
  show->callback([&] { exitCode = showResults(shown); });

  addSelection(*addCommand("launch", "Launch a kernel once, for Nsight Compute", launchOnce),
               line.selection);
  CLI::App* record =
      addCommand("record", "Run the presets that a recording for the window lacks", makeRecording);
  record->add_option("EXPERIMENT", line.selection.kernels, "Only these experiments");
  record
      ->add_option("-o,--output", line.outputFile,
                   "A folder, for one file per experiment, or one file for all")
      ->required();
  record->add_flag("--all", line.redoAll, "Also run what is up to date");
  addBenchOptions(*addCommand("bench", "Time our best steps against cuBLAS and CUB", benchmark),
                  line);
  addCommand("serve", "Answer the window's requests on standard input", serve);

  std::string role;
  CLI::App* worker = app.add_subcommand("worker")->group("");
  worker->add_option("LIMIT", launchLimit)->required();
  worker->add_option("ROLE", role)->required();
  worker->callback([&] { exitCode = runWorker(fromName<Role>(role).value(), launchLimit); });

  // What follows -- is the program's, whatever it looks like.
  const std::vector<std::string> words(argv, argv + argc);
  if (const auto dashes = std::ranges::find(words, "--");
      dashes != words.end() && words.at(1) == "profile") {
    line.arguments.assign(dashes + 1, words.end());
    argc = static_cast<int>(dashes - words.begin());
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : badInput;
  }
  flushOutput();
  return exitCode;
}

}  // namespace
}  // namespace roofline

int main(int argc, char** argv) {
  try {
    roofline::surviveClosedPipes();
    roofline::clearTimingVariables();
    return roofline::run(argc, argv);
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "roofline-engine: %s\n", error.what()));
    return roofline::badInput;
  }
}
