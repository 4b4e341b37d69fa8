#include <QComboBox>
#include <QPushButton>

#include "tests/support/window/window_test.h"

namespace roofline::test {
namespace {

class OtherCards : public WindowTest {
 protected:
  // The script has the fake engine as $1, and the marker as $2.
  void openThrough(const QString& script) {
    open({"sh", {"-c", script, "-", programPath("fake-engine"), path("marker")}});
  }
  void openWithDevice(const QString& from, const QString& to) {
    openThrough(QString(R"("$1" serve | sed -u '/"type":"device"/s/%1/%2/')").arg(from, to));
  }
};

TEST_F(OtherCards, OneThatTheBuildCannotServeSaysSoInTheList) {
  openWithDevice(R"("integrated")", R"("unusable":{"message":"It is too old."},&)");
  EXPECT_TRUE(contains(text("notice"), "It is too old. This is a recording"));
  EXPECT_TRUE(scene().card->device.recorded);
  const auto& box = find<QComboBox>("card");
  EXPECT_TRUE(contains(box.itemText(box.findData("h100")).toStdString(), "cannot be used"));
  choose("card", "h100");
  settle();
  EXPECT_TRUE(contains(text("readoutDetail"), "It is too old."));
  expectNothingCut("unusable-card");
}

TEST_F(OtherCards, TheLastServersErrorGivesWayToTheNextConnection) {
  open({"sh", {"-c", "exit 255"}, "first"});
  EXPECT_TRUE(contains(text("notice"), "could not log in to first"));
  auto second = fakeEngine();
  second.host = "someone-with-a-long-name@second";
  session().useEngine(second);
  settle();
  EXPECT_EQ(text("notice"), "Connected to someone-with-a-long-name@second.");

  const int before = window->width();
  for (int presses = 0; presses < 2; ++presses) {
    trigger("projector");
    settle();
  }
  EXPECT_LE(window->width(), before);
}

TEST_F(OtherCards, DefaultsSuitASmallOne) {
  openWithDevice(R"("threads_per_sm":2048)", R"("threads_per_sm":1024,"memory_bytes":2000000000)");
  session().choose(session().draft().withExperiment("reduce"));
  settle();
  choose("kernel", "reduce/shuffle");
  settle();
  EXPECT_EQ(scene().selected->settings,
            sized("reduce/shuffle", {1 << 24}, {{"blocks_per_sm", "4"}}));
  session().lesson().start(builtInLessons().at(11));
  settle();
  EXPECT_EQ(scene().selected->settings.size, Size{1 << 24});
}

TEST_F(OtherCards, RoofsAreRetriedAfterBusyAndCanBeMeasuredAgain) {
  arm();
  openThrough(R"sh(exec 3>&1
while read -r line; do
  case $line in *'"roofs"'*)
    echo >>"$2.asked"
    if [ -e "$2" ]; then
      echo "$line" | sed -E 's/.*"id":([0-9]+).*/{"type":"done","request":\1,"status":"refused","message":"Busy."}/' >&3
      continue
    fi
  esac
  printf '%s\n' "$line"
done | "$1" serve thorough none)sh");
  EXPECT_EQ(text("notice"), "Busy.");
  EXPECT_FALSE(scene().card->measured);
  std::filesystem::remove(scratch / "marker");
  ASSERT_TRUE(waitUntil([&] { return scene().card->measured.has_value(); }));
  settle();
  EXPECT_EQ(text("notice"), "The roofs have been measured.");

  const auto asked = std::filesystem::file_size(scratch / "marker.asked");
  session().showPanel("device");
  settle();
  click("measureRoofs");
  settle();
  EXPECT_EQ(std::filesystem::file_size(scratch / "marker.asked"), asked + 1);
  expectNothingCut("measure-roofs");
}

}  // namespace
}  // namespace roofline::test
