#include <QXmlStreamReader>

#include "tests/support/window/window_test.h"

namespace roofline::test {
namespace {

// Height, results, dark, Chinese.
class Look : public WindowTest,
             public testing::WithParamInterface<std::tuple<int, int, bool, bool>> {};

TEST_P(Look, NothingIsCutOffOrOverlaps) {
  const auto [height, count, dark, chinese] = GetParam();
  open();
  trigger("removeAll");
  std::vector<Settings> runs{defaultSettings("vector-add/scalar"),
                             defaultSettings("matmul/tiled-transposed")};
  for (const Settings& settings : everyPreset()) {
    const bool fresh =
        problemKey(settings) == problemKey(runs[1]) && std::ranges::count(runs, settings) == 0;
    if (fresh && std::ssize(runs) < count && whyUnavailable(settings, h100()).empty())
      runs.insert(runs.begin() + 1, settings);
  }
  session().runAll(runs);
  window->notify({});
  if (dark) press(Qt::Key_D);
  if (chinese) trigger("language");
  settle();
  ASSERT_EQ(scene().results.size(), count);

  const QString name = QString("look-%1-%2-%3-%4-")
                           .arg(height)
                           .arg(count)
                           .arg(dark ? "dark" : "light", chinese ? "zh" : "en");
  const QSize size(height == 768 ? 1024 : height * 16 / 9, height);
  for (const QString mode : {"", "projector-"}) {
    if (!mode.isEmpty()) press(Qt::Key_F11);
    window->setGeometry({{}, size});
    for (int page = 0; page < 5; ++page) {
      press(static_cast<Qt::Key>(Qt::Key_1 + page));
      settle();
      expectNothingCut(name + mode + QString::number(page + 1));
      EXPECT_EQ(window->size(), size);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(
    Window, Look,
    testing::Values(std::tuple(720, 3, false, false), std::tuple(720, 30, true, false),
                    std::tuple(720, 3, true, true), std::tuple(720, 30, false, true),
                    std::tuple(768, 3, true, false), std::tuple(768, 30, false, false),
                    std::tuple(768, 3, false, true), std::tuple(768, 30, true, true),
                    std::tuple(1080, 30, false, false), std::tuple(1080, 3, true, true)));

QStringList placeholdersOf(const QString& text) {
  QStringList found;
  for (auto matches = QRegularExpression("%[1-9c]").globalMatch(text); matches.hasNext();)
    found << matches.next().captured();
  found.sort();
  return found;
}

// CI checks that the file lists every string in the source.
TEST(Translation, EveryStringHasOneWithTheSamePlaceholders) {
  QFile file(ui::qs(projectFile("resources/translations/zh_CN.ts")));
  ASSERT_TRUE(file.open(QIODevice::ReadOnly));
  ui::setLanguage(ui::Language::Chinese);
  int strings = 0;
  for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
    if (!xml.isStartElement()) continue;
    EXPECT_NE(xml.attributes().value("type").toString(), "unfinished")
        << "at line " << xml.lineNumber();
    if (xml.name() != QLatin1String("message")) continue;
    const QString pattern = xml.attributes().value("id").toString();
    EXPECT_EQ(placeholdersOf(ui::words(Message{pattern.toStdString()})), placeholdersOf(pattern))
        << pattern.toStdString();
    ++strings;
  }
  EXPECT_GT(strings, 400);
  EXPECT_EQ(ui::words(phrase("Nothing to export. %c").because(phrase("No results yet."))),
            "没有可导出的内容。还没有结果。");
  ui::setLanguage(ui::Language::English);
}

}  // namespace
}  // namespace roofline::test
