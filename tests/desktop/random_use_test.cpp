// A user who presses everything, in a seeded random order.
#include <random>

#include "app/catalog/sources.h"
#include "tests/support/window/window_test.h"

namespace roofline::test {
namespace {

class RandomUse : public WindowTest, public testing::WithParamInterface<unsigned> {
 protected:
  std::size_t below(std::size_t count) { return random_() % count; }

  void chooseAny(const char* name) {
    if (const int count = find<QComboBox>(name).count(); count > 0)
      choose(name, static_cast<int>(below(count)));
  }
  void clickIfShown(const char* name) {
    if (auto& button = find<QAbstractButton>(name); button.isVisible()) button.click();
  }
  void pickAny() {
    if (!scene().results.empty())
      session().pick(std::string(scene().results[below(scene().results.size())]->id));
  }
  void type() {
    if (session().editor().editing())
      find<QPlainTextEdit>("editor").insertPlainText(QString("/* %1 */").arg(below(3)));
  }

  // Returns its name.
  std::string act() {
    const auto among = [&](const std::vector<const char*>& names) {
      return names[below(names.size())];
    };
    const char* name = nullptr;
    switch (below(8)) {
      case 0:
        chooseAny(name = among({"experiment", "kernel", "size", "card", "traffic", "sourceFile"}));
        break;
      case 1:
        trigger(name = among({"togglePadding", "nextTile", "nextKernel", "runKey", "escape"}));
        break;
      case 2:
        trigger(name = among({"remove", "removeAll", "undo", "undo", "hide", "baseline"}));
        break;
      case 3:
        trigger(name = among({"nextLesson", "forward", "back", "predict", "reveal", "language",
                              "projector", "useLocal"}));
        break;
      case 4:
        session().showPanel("source");
        clickIfShown(name = among({"editCopy", "editCopy", "adopt", "runEdit", "closeEdit"}));
        type();
        break;
      case 5:
        sweep(name = among({"dtype", "size", "kernel"}));
        break;
      case 6:
        session().showPanel(panelNames.at(below(panelNames.size())));
        return "page";
      default:
        pickAny();
        return "pick";
    }
    return name;
  }

 private:
  std::mt19937 random_{GetParam()};
};

TEST_P(RandomUse, TheControlsAndTheSourceAreThoseOfTheResultShown) {
  open(fakeEngine());
  std::string actions;
  for (int step = 0; step < 150; ++step) {
    actions += act() + ' ';
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (below(3) == 0) continue;
    settle();
    const Result* result = session().currentResult();
    if (result == nullptr) continue;
    ASSERT_EQ(settingsKey(session().settings()), settingsKey(result->settings)) << actions;
    ASSERT_EQ(find<QComboBox>("kernel").currentData().toString().toStdString(),
              result->settings.kernel)
        << actions;
    ASSERT_EQ(find<QComboBox>("size").currentText().toStdString(),
              formatSize(result->settings.size));
    const auto view = session().editor().view();
    ASSERT_EQ(view.kernel, result->settings.kernel) << actions;
    if (!session().editor().editing()) {
      ASSERT_EQ(view.text.toStdString(), result->source.value_or(sourceOf(view.kernel).text))
          << actions;
    }
    if (const auto& editor = find<QPlainTextEdit>("editor"); editor.isVisible()) {
      ASSERT_EQ(editor.toPlainText(), view.text) << actions;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Window, RandomUse, testing::Range(0U, 10U));

}  // namespace
}  // namespace roofline::test
