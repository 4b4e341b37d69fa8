#include "app/catalog/identity.h"
#include "app/lessons/view/accuracy.h"
#include "ui/export/report_parts.h"
#include "ui/figures/figures.h"
#include "ui/models/labels.h"

namespace roofline::ui::report {

QString stampLine(const Scene& scene) {
  QStringList parts = stampOf(scene, scene.results).value(0).split(" · ");
  for (QString& part : parts) part = shortened(part, 44);
  return shortened(parts.join(" · "), 110);
}

QString measuredWord(const Scene& scene) {
  Device device = scene.card->device;
  device.owner.clear();  // The opening and the stamps name the file.
  return originTitle(device);
}

QString labelOf(const Scene& scene, const Result& result) {
  const bool ofMatmul = result.inProgram || result.settings.experiment() == "matmul";
  return shortened(ofMatmul ? variantLabel(scene, result) : experimentTitle(result.settings), 64);
}

QString listOf(const Scene& scene, const Results& results) {
  QStringList labels;
  for (const Result* result : results) labels << labelOf(scene, *result);
  return labels.join(say("; "));
}

void addOpening(Document& document, const QString& title, const Scene& scene) {
  const Device& device = scene.card->device;
  const QString card = shortened(qs(device.name), 48);
  const std::string& owner = scene.results.empty() ? device.owner : scene.results.front()->owner;
  QStringList whose{device.recorded ? say("The results come from Roofline Lab's recording of a "
                                          "real %1, not from your own GPU.",
                                          card)
                                    : say("The results were measured on this GPU: %1.", card)};
  if (device.entered)
    whose = QStringList{say("The card, %1, and its results were entered by hand.", card)};
  if (!owner.empty()) whose << say("They were read from the file %1.", shortened(qs(owner), 48));
  whose << say("A number marked “derived” was calculated, not measured.");
  document.footer = stampLine(scene);
  document.add(Style::Title, title);
  document.add(Style::Body, say("Name: %1   Student number: %1", QString(24, '_')));
  document.add(Style::Body, whose.join(' '));
}

void addRoom(Document& document, const QString& prompt) {
  document.blocks.emplace_back(Room{say("Your analysis: %1", prompt)});
}

void addCautions(Document& document, const Scene& scene, const Results& results) {
  std::map<std::string, std::vector<std::pair<const Result*, Message>>> byKind;
  for (const Result* result : results) {
    std::vector<Message> caveats = caveatsOf(result->measurement.value(), *scene.card);
    if (result->subject() == Subject::Step && !sourceBehind(*result))
      caveats.push_back(phrase("It came from another version of this kernel."));
    if (result->multipliesInPieces())
      caveats.push_back(sentences({describePieces(*result), view::compareErrors(scene, *result)}));
    for (const Message& caveat : caveats) byKind[caveat.pattern].emplace_back(result, caveat);
  }
  for (const auto& entry : byKind) {
    const auto& [result, caveat] = entry.second.front();
    QString text = say("About “%1”: %2", labelOf(scene, *result), words(caveat));
    if (entry.second.size() > 1)
      text += ' ' + say("This also concerns %1 of the other runs.", entry.second.size() - 1);
    document.add(Style::Note, text);
  }
}

}  // namespace roofline::ui::report
