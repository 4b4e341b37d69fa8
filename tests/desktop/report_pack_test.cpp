#include <QDirIterator>
#include <QStandardPaths>

#include "app/desktop/export_command.h"
#include "tests/support/shell.h"
#include "tests/support/window/window_test.h"

namespace roofline::test {
namespace {

class ReportPack : public WindowTest {
 protected:
  void exportPack(const std::string& file, const QStringList& more = {}) {
    desktop::runExport(QStringList{"export", ui::qs(file), "--what", "report", "-o", path("pack")} +
                       more);
  }
  static std::string sample(const std::string& name) {
    return projectFile("tests/data/" + name + ".jsonl");
  }
  // The bytes of every file under this folder.
  std::string everythingIn(const std::string& folder) const {
    std::string all;
    for (QDirIterator files(path(folder), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
      all += readFile(files.next().toStdString(), maxFileBytes);
    return all;
  }
  void expectBuilds(const std::string& flags, std::size_t programs) const {
    if (QStandardPaths::findExecutable("nvcc").isEmpty()) GTEST_SKIP() << "No nvcc.";
    const Outcome outcome = shell(scratch, "make -s -j2 -C pack/code " + flags);
    EXPECT_EQ(outcome.exitCode, 0) << outcome.errors;
    EXPECT_EQ(QDir(path("pack/code/bin")).entryList(QDir::Files).size(), programs);
  }
};

TEST_F(ReportPack, LinksItsFilesAndBuildsWithNvccAloneAndNoGpu) {
  exportPack(sample("format-1"));
  int links = 0;
  for (auto found = QRegularExpression(R"(\]\(([^)]+)\))")
                        .globalMatch(ui::qs(readFile(scratch / "pack/report.md", maxFileBytes)));
       found.hasNext(); ++links) {
    EXPECT_TRUE(QFileInfo::exists(path("pack/") + found.next().captured(1)));
  }
  EXPECT_GE(links, 6);
  for (const char* file : {"report.pdf", "report.docx", "figures/roofline.svg",
                           "figures/timing-1.pdf", "tables/device.csv"})
    EXPECT_GT(QFileInfo(path("pack/") + file).size(), 500) << file;
  const std::string query = readFile(scratch / "pack/code/main/device-query.cu", maxFileBytes);
  for (const char* rate : {"case 75: return 64;", "case 80: return 64;", "case 86: return 128;"})
    EXPECT_TRUE(contains(query, rate));
  EXPECT_EQ(readResults(scratch / "pack/results.jsonl").skippedLines, 0);
  expectBuilds("NVCCFLAGS='--Werror all-warnings'",
               QDir(path("pack/code/main")).entryList(QDir::Files).size());
}

TEST_F(ReportPack, BuildsAnySourceThatRanInTheWindow) {
  std::vector<Record> records = readResults(sample("files/ideographic-space")).records;
  records.emplace_back(h100());
  const auto add = [&](const Settings& settings, const std::string& source) {
    Result result = okResult(settings, 1);
    result.source = source;
    result.sourceHash = fingerprint(source);
    records.emplace_back(result);
  };
  add(defaultSettings("vector-add/scalar"),
      "typedef unsigned long long uint64_t;\n" + sampleKernel("usual-headers"));
  add(sized("vector-add/scalar", {999}, {}, Dtype::Fp16),
      replaced(sampleKernel("cuda-half"), "#include <cuda_fp16.h>", ""));
  records.emplace_back(okResult(sized("matmul/persistent", {256, 256, 256}, {}, Dtype::Bf16), 1));
  records.emplace_back(okResult(sized("matmul/split-k", {255, 257, 9001}, {}, Dtype::Bf16), 1));
  exportPack(scratch.write("mine.jsonl", encodeAll(records)), {"--build-sources"});
  expectBuilds("", 6);  // With the device query.
}

TEST_F(ReportPack, HoldsOnlyWhatIsShown) {
  exportPack(sample("files/hidden-leak"), {"--build-sources"});
  for (const char* unseen : {"SECRET", "11ee11ee"})
    EXPECT_FALSE(contains(everythingIn("pack"), unseen));
  EXPECT_TRUE(contains(everythingIn("pack"), "4d840d22f926cbf4"));
}

TEST_F(ReportPack, ItsTableSaysWhoseEachResultIs) {
  exportPack(sample("files/mine-live"), {ui::qs(sample("files/classmate-same-gpu"))});
  for (const char* owner : {"| from mine-live.jsonl |", "| from classmate-same-gpu.jsonl |"})
    EXPECT_TRUE(contains(readFile(scratch / "pack/report.md", maxFileBytes), owner));
}

TEST_F(ReportPack, SomeoneElsesSourceIsTextUntilTheUserRunsIt) {
  const auto isBuilt = [&](const std::string& pack) {
    const bool built = !QDir(path(pack + "/code/main")).entryList({"*edit*"}).isEmpty();
    EXPECT_EQ(bool(contains(everythingIn(pack + "/code/kernels"), "MARK")), built);
    EXPECT_EQ(bool(contains(everythingIn(pack + "/code/not-built"), "MARK")), !built);
    return built;
  };
  exportPack(sample("files/foreign-source"));
  EXPECT_FALSE(isBuilt("pack"));
  open({}, {ui::qs(sample("files/foreign-source"))});
  window->saveReportPack(path("before"));
  EXPECT_FALSE(isBuilt("before"));
  session().pick(scene().results.front()->id);
  press(Qt::Key_4);
  click("adopt");
  settle();
  window->saveReportPack(path("after"));
  EXPECT_FALSE(QDir(path("after/code/main")).entryList({"*edit*"}).isEmpty());
}

}  // namespace
}  // namespace roofline::test
