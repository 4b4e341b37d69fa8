#include <QXmlStreamReader>

#include "app/records/results_file.h"
#include "tests/support/window/window_test.h"
#include "ui/export/report_pack.h"
#include "ui/export/zip.h"

namespace roofline::test {
namespace {

namespace report = ui::report;

// The report's content and layout, from the recording's runs and with no window.
class HomeworkReport : public testing::Test {
 protected:
  HomeworkReport() {
    std::vector<const Result*> results;
    for (const Settings& run : homeworkRuns()) results.push_back(recording().latest(card, run));
    records = recordsOf(recording(), results);
  }
  ~HomeworkReport() override { ui::setLanguage(ui::Language::English); }

  report::Document make() {
    store = storeOf(records);
    const ui::Scene scene = session::sceneOf(store, card, {.allCards = true});
    homework.emplace(scene, authorOf(scene.results, card), whyMissing);
    return report::homeworkReport(homework.value());
  }
  std::string markdown() { return report::markdownOf(make()).toStdString(); }

  template <typename Type>
  void change(const std::function<void(Type&)>& edit) {
    for (Record& record : records) {
      if (auto* each = std::get_if<Type>(&record)) edit(*each);
    }
  }
  template <typename Type>
  void drop() {
    std::erase_if(records, [](const Record& each) { return std::holds_alternative<Type>(each); });
  }
  Result& addRun(const Settings& settings, double milliseconds) {
    return std::get<Result>(
        records.emplace_back(okResult(settings, milliseconds, recording().card(card).device)));
  }
  void addEdit(const Settings& settings, double milliseconds, const std::string& name) {
    Result& edit = addRun(settings, milliseconds);
    edit.source = "// " + edit.id;
    edit.sourceHash = fingerprint(edit.id);
    records.emplace_back(Mark{edit.id, name});
  }

  void expectFourPages(const QString& name) {
    for (const auto language : {ui::Language::English, ui::Language::Chinese}) {
      ui::setLanguage(language);
      const report::Document document = make();
      const std::vector<report::Place> places = report::paginate(document);
      EXPECT_LE(places.back().page, 3);
      int rooms = 0;
      for (std::size_t i = 0; i < places.size(); ++i) {
        EXPECT_LE(places[i].top + places[i].height, report::textHeight);
        EXPECT_TRUE(!document.keepsWithNext(i) || places[i].page == places[i + 1].page) << i;
        rooms += std::holds_alternative<report::Room>(document.blocks[i]) && places[i].height > 100;
      }
      EXPECT_EQ(rooms, 5);
      if (const QString folder = qEnvironmentVariable("ROOFLINE_SCREENSHOTS"); !folder.isEmpty()) {
        ui::writeReportPack(
            folder + "/report-" + name + (language == ui::Language::English ? "-en" : "-zh"),
            session::sceneOf(store, card), [](const Result&) { return false; }, whyMissing);
      }
    }
  }

  const std::string card = recording().cards().begin()->first;
  std::vector<Record> records;
  report::WhyMissing whyMissing;
  ResultStore store;
  std::optional<report::Homework> homework;
};

TEST_F(HomeworkReport, TheLessonsGiveTheRunsThatItsWordsAssume) {
  const auto tiled = [](const char* tile, const char* padding) {
    return sized("matmul/tiled", {2048, 2048, 2048}, {{"tile", tile}, {"padding", padding}});
  };
  const Settings plain = tiled("32", "off");
  const auto step = defaultSettings;
  const std::vector<std::vector<Settings>> expected{
      {tiled("8", "off"), tiled("16", "off"), plain, tiled("32", "a")},
      {step("matmul/naive"), plain},
      {plain},
      {step("vector-add/scalar"), step("matmul/naive"), plain},
      {plain, step("matmul/register-blocked"), step("matmul/cublas"), step("matmul/float4"),
       step("matmul/double-buffered")}};
  for (std::size_t i = 0; i < expected.size(); ++i)
    EXPECT_EQ(homeworkTasks().at(i).runs, expected[i]) << "task " << i + 1;
}

TEST_F(HomeworkReport, EachTaskHasItsNumbers) {
  const std::string text = markdown();
  // 2048³ / 32 warp steps each load from B. They load from A too, or every fourth one does.
  for (const char* part : {"| 3.338 ms | 5,146 |",
                           "| 1.878 ms | 9,149 | 1.00× | 335,544,320 | 402,653,184 | 0 |",
                           "| 2.452 ms | 7,007 | 0.77× | 536,870,912 | 536,870,912 | 0 |",
                           R"(= As\[ty\]\[k\];)",
                           "| 97.7 | 89.2 | recorded |",
                           "| 0 | 181,127 | recorded |",
                           "include arbitration",
                           "| 132 | ",
                           "| 48 KiB |",
                           "| 79.2 GiB |",
                           "| 1,024 |",
                           "| 5,120 |",
                           "= 66.9 TFLOPS",
                           "= 3,352.3 GB/s",
                           "= 19.96 FLOP/byte",
                           "9,149 / 66,908 GFLOPS = 14%",
                           "| 0.08333 | 230.4 | 279.4 | 82% of the DRAM",
                           "| 341.3 | 5,484 | 66,908 | 8.2% of the FP32",
                           "| 41,403 | 4.53× |",
                           "not from your own GPU"})
    EXPECT_TRUE(contains(text, part));

  EXPECT_EQ(ui::qs(text).count("](figures/task-"), 5);
  EXPECT_FALSE(contains(text, "**"));
  expectFourPages("complete");
}

TEST_F(HomeworkReport, OtherRunsNamesAndOwnersChangeNothing) {
  const std::string before = markdown();
  records.emplace_back(Mark{recording().latest(card, homeworkRuns().front())->id, "my favourite"});
  addRun(sized("matmul/tiled", {2048, 2048, 2048}, {{"tile", "32"}, {"padding", "on"}}), 7);
  addRun(defaultSettings("transpose/naive"), 7);
  EXPECT_EQ(markdown(), before);
  for (const Settings& run : homeworkRuns()) addRun(run, 7).owner = "classmate.jsonl";
  EXPECT_TRUE(markdown().starts_with(before));
  EXPECT_TRUE(contains(markdown(), "are not compared here"));
}

TEST_F(HomeworkReport, AMissingRunIsNamedAndNobodyElsesStandsIn) {
  const Settings plain = homeworkTasks().at(2).runs.front();
  change<Result>([&](Result& result) {
    if (result.settings == plain) result.owner = "classmate.jsonl";
  });
  const std::string text = markdown();
  EXPECT_EQ(ui::qs(text).count("missing, hidden or failed"), 5);
  EXPECT_TRUE(contains(text, "roofline-engine lesson homework-tiles --trace --counters"));
  for (const char* absent : {"9,149", "1.878", "Speed-up"}) EXPECT_FALSE(contains(text, absent));
  expectFourPages("missing");
}

TEST_F(HomeworkReport, WithNoPermissionItSaysSoAndLabelsWhatStandsIn) {
  drop<Counters>();
  whyMissing = [](const Result&, Task task) {
    return task == Task::Counters ? phrase("%1", "ERR_NVGPUCTRPERM") : Message{};
  };
  const std::string text = markdown();
  for (const char* part : {"no hardware counters", "NVGPUCTRPERM", "| 100 | 100 | derived |",
                           "| 0 | 0 | derived |", "not Nsight Compute's counters", "L1/shared"})
    EXPECT_TRUE(contains(text, part));
  EXPECT_FALSE(contains(text, "Throughput"));
  expectFourPages("no-permission");
}

TEST_F(HomeworkReport, AnEditIsComparedOnlyOnTheSameProblem) {
  addEdit(sized("matmul/naive", {1024, 1024, 1024}), 0.1, "small");
  addEdit(defaultSettings("matmul/naive"), 0.5, "mine");
  const std::string text = markdown();
  EXPECT_TRUE(contains(text, "| 0.5 ms | 34,360 | 3.76× |"));
  EXPECT_TRUE(contains(text, "1024³ | 0.1 ms | 21,475 | – |"));
  EXPECT_LT(text.find("| mine"), text.find("| small"));
}

TEST_F(HomeworkReport, FourPagesHoldLongNamesManyEditsAndEveryCaution) {
  const std::string name = ui::qs("很长的名字W").repeated(60).toStdString();
  for (int i = 0; i < 12; ++i) addEdit(defaultSettings("matmul/tiled"), 0.1 + i, name);
  change<Device>([&](Device& device) { device.name = device.cudaVersion = name; });
  change<Result>([&](Result& result) {
    result.owner = name;
    result.measurement.value().gpuBusy = true;
    result.measurement.value().smClockKhz = 900'000;
  });
  expectFourPages("crowded");
  drop<Counters>();
  drop<Trace>();
  whyMissing = [&](const Result&, Task) { return phrase("%1", name); };
  expectFourPages("crowded-and-lacking");
}

TEST_F(HomeworkReport, UsersTextStaysTextInEveryFormat) {
  addEdit(defaultSettings("matmul/naive"), 0.5, "<b>%1 & {}</w:t>\x01|\"");
  const report::Document document = make();
  const std::vector<report::Place> places = report::paginate(document);
  EXPECT_TRUE(contains(report::markdownOf(document).toStdString(), R"(\<b\>%1 \& {}\</w:t\> \|")"));
  const QByteArray docx = report::docxOf(document, places);
  const qsizetype start = docx.indexOf("<w:document");
  QXmlStreamReader xml(docx.mid(start, docx.indexOf("PK\3\4", start) - start));
  QString text;
  while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::Invalid) text += xml.text();
  EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
  EXPECT_TRUE(contains(text.toStdString(), "<b>%1 & {}</w:t> |\""));
  EXPECT_EQ(report::pdfOf(document, places).count("/Type /Page\n"), 4);
}

TEST(Zip, HasTheStandardChecksumAndDirectory) {
  const QByteArray zip = ui::zipOf({{"a", "123456789"}});
  EXPECT_EQ(zip.mid(14, 12).toHex(), "2639f4cb0900000009000000");
  EXPECT_EQ(zip.right(22).toHex(), "504b050600000000010001002f000000280000000000");
}

}  // namespace
}  // namespace roofline::test
