#include "tests/support/fixtures.h"

#include <csignal>
#include <fstream>
#include <random>
#include <sstream>

#include "app/analysis/cards.h"
#include "app/base/size_text.h"
#include "app/base/text_file.h"
#include "app/catalog/catalog.h"
#include "app/catalog/identity.h"
#include "app/catalog/sources.h"
#include "app/records/results_file.h"

namespace roofline::test {

namespace fs = std::filesystem;

Device h100() {
  return {.id = "h100",
          .name = "NVIDIA H100 80GB HBM3",
          .computeCapability = "9.0",
          .smCount = 132,
          .smClockKhz = 1'980'000,
          .memoryClockKhz = 2'619'000,
          .memoryBusBits = 5120,
          .l2Bytes = 52'428'800,
          .threadsPerSm = 2048,
          .sharedPerBlockOptIn = 232'448};
}

Device cardOf(const std::string& computeCapability) {
  for (const auto& row : readTable("card-limits.csv")) {
    if (row.at("compute_capability") != computeCapability) continue;
    Device card = *std::ranges::find(referenceCards(), row.at("name"), &Device::name);
    card.threadsPerSm = std::stoi(row.at("threads_per_sm"));
    card.sharedPerBlockOptIn = std::stoi(row.at("shared_kib_per_block")) << 10;
    card.memoryBytes = std::stoll(row.at("memory_gib")) << 30;
    return card;
  }
  throw std::invalid_argument(computeCapability);
}

Result okResult(const Settings& settings, double milliseconds, const Device& device) {
  Result result = newResult({.device = device.id, .settings = settings}, device);
  result.status = Status::Ok;
  result.check = CheckStatus::Passed;
  result.measurement = {{milliseconds, milliseconds * 0.999, milliseconds * 1.001, 15},
                        makePlan(settings, device).work};
  return result;
}

Result inPieces(Result result) {
  Measurement& measured = result.measurement.value();
  measured.work.moveTo(Resource::Tensor16);
  measured.work.productsPerFlop = 3;
  measured.error = {2e-7, 1e-6};
  result.chosen = {{"shape", "128x64"}, {"splits", "4"}};
  return result;
}

const ResultStore& recording() {
  static const ResultStore store = [] {
    std::vector<Record> records;
    for (const Experiment& experiment : experiments()) {
      std::ranges::move(
          readResults(projectFile("resources/recordings/h100/" + experiment.name + ".jsonl"))
              .records,
          std::back_inserter(records));
    }
    updateLines(records);
    return storeOf(records);
  }();
  return store;
}

fs::path projectFile(const std::string& relative) {
  const char* moved = std::getenv("ROOFLINE_SOURCE_DIR");
  return fs::path(moved != nullptr ? moved : ROOFLINE_SOURCE_DIR) / relative;
}

fs::path builtProgram(const std::string& name) {
  return fs::absolute(testing::internal::GetArgvs().at(0)).parent_path() / name;
}

std::vector<std::map<std::string, std::string>> readTable(const std::string& name) {
  const auto split = [](const std::string& line) {
    std::vector<std::string> cells;
    std::istringstream stream(line + ',');
    for (std::string cell; std::getline(stream, cell, ',');) cells.push_back(cell);
    return cells;
  };
  std::ifstream file(projectFile("tests/data/" + name));
  std::string line;
  std::getline(file, line);
  const auto columns = split(line);
  std::vector<std::map<std::string, std::string>> rows;
  while (std::getline(file, line)) {
    const auto cells = split(line);
    auto& row = rows.emplace_back();
    for (std::size_t i = 0; i < columns.size(); ++i) row[columns[i]] = cells.at(i);
  }
  return rows;
}

Scratch::Scratch()
    : path_(fs::temp_directory_path() /
            fmt::format("roofline-test-{:08x}", std::random_device()())) {
  fs::create_directories(path_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path Scratch::write(const std::string& name, const std::string& text) const {
  std::ofstream(path_ / name, std::ios::binary) << text;
  return path_ / name;
}

FullDisk::FullDisk(std::uintmax_t mostBytes) {
  EXPECT_EQ(getrlimit(RLIMIT_FSIZE, &before_), 0);
  const rlimit full{mostBytes, before_.rlim_max};
  EXPECT_NE(std::signal(SIGXFSZ, SIG_IGN), SIG_ERR);
  EXPECT_EQ(setrlimit(RLIMIT_FSIZE, &full), 0);
}

FullDisk::~FullDisk() {
  EXPECT_EQ(setrlimit(RLIMIT_FSIZE, &before_), 0);
}

std::string sampleKernel(const std::string& name) {
  return readText(projectFile("tests/data/kernels/" + name + ".cu"), maxFileBytes);
}

std::vector<VerdictCase> verdictCases() {
  std::vector<VerdictCase> cases;
  for (const auto& row : readTable("verdicts/cases.csv")) {
    const auto requestFor = [&](const std::string& file, const std::string& size) {
      const std::size_t extents = defaultSettings(row.at("step")).size.size();
      return Request{.settings = sized(row.at("step"), parseSize(size, extents), {},
                                       fromName<Dtype>(row.at("dtype"))),
                     .source = readText(projectFile("tests/data/verdicts/" + file), maxFileBytes)};
    };
    VerdictCase& added =
        cases.emplace_back(VerdictCase{row.at("file"), requestFor(row.at("file"), row.at("size"))});
    std::istringstream words(row.at("right_limits"));
    for (std::string word; words >> word;) added.right.push_back(fromName<Limit>(word).value());
    if (!row.at("twin").empty()) added.twin = requestFor(row.at("twin"), row.at("twin_size"));
  }
  return cases;
}

int lineOf(const std::string& text, const std::string& part) {
  EXPECT_TRUE(contains(text, part));
  return static_cast<int>(std::ranges::count(text.substr(0, text.find(part)), '\n')) + 1;
}

Settings sized(const std::string& kernel, Size size, const Params& params,
               std::optional<Dtype> dtype) {
  Settings settings = defaultSettings(kernel);
  settings.size = std::move(size);
  settings.dtype = dtype.value_or(settings.dtype);
  for (const auto& [name, value] : params) settings.params[name] = value;
  return settings;
}

testing::AssertionResult contains(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "“" << part << "” is not in “" << text << "”";
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  EXPECT_TRUE(contains(text, from));
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace roofline::test
