#include "ui/widgets/readout.h"

#include <QResizeEvent>

#include "app/analysis/ceiling.h"
#include "app/analysis/program_text.h"
#include "app/base/format.h"
#include "app/lessons/view/accuracy.h"
#include "ui/models/labels.h"
#include "ui/models/program_labels.h"
#include "ui/models/verdict_text.h"

namespace roofline::ui {
namespace {

QPixmap pictureOf(const MismatchMap& map, const Theme& theme) {
  constexpr std::size_t side = 32;
  const auto rows = static_cast<int>(std::clamp<std::size_t>(map.cells.size(), 1, side));
  const auto columns = static_cast<int>(
      map.cells.empty() ? 1 : std::clamp<std::size_t>(map.cells.front().size(), 1, side));
  QImage image(columns, rows, QImage::Format_RGB32);
  image.fill(theme.grid);
  for (int row = 0; row < rows && row < std::ssize(map.cells); ++row) {
    for (int column = 0; column < columns && column < std::ssize(map.cells[row]); ++column) {
      if (map.cells[row][column] == '#') image.setPixelColor(column, row, theme.bad);
    }
  }
  const int extent = 32 * qRound(theme.em() / 5);
  return QPixmap::fromImage(image.scaled(extent, rows == 1 ? theme.fontPixels : extent));
}

QString comparison(const Scene& scene, const Result& result) {
  const Result* before = scene.comparable();
  if (before == nullptr) return {};
  const Timing& was = before->measurement.value().time;
  const Timing& is = result.measurement.value().time;
  const QString change = changeLabel(scene, *before, result);
  const bool baseline = scene.store->markOf(*before).baseline;
  if (scene.comparedByLesson) {
    const std::string ratio = formatRatio(was.median / is.median);
    const QString other = distinctLabels(scene, {before, &result}).front();
    if (withinNoise(was, is)) return say("Within noise of “%1”", other);
    // The chart beside it has the copies too.
    return scene.options.bars == BarMode::EndToEnd
               ? say("The kernel alone has %1 the speed of “%2”", ratio, other)
               : say("%1 the speed of “%2”", ratio, other);
  }
  if (withinNoise(was, is)) {
    return baseline ? say("Within noise of the baseline (%1)", change)
                    : say("Within noise of the previous run (%1)", change);
  }
  const std::string ratio = formatRatio(was.median / is.median);
  return baseline ? say("%1 the speed of the baseline (%2)", ratio, change)
                  : say("%1 the speed of the previous run (%2)", ratio, change);
}

QString comparisonWithCause(const Scene& scene, const Result& result) {
  QString text = comparison(scene, result);
  const Result* before = scene.comparable();
  if (before == nullptr || before->sourceHash != result.sourceHash) return text;
  const Message cause =
      describeCause(evidenceOf(*scene.store, *before), evidenceOf(*scene.store, result));
  return cause.empty() ? text : words(phrase("%1: %c", text).because(cause));
}

}  // namespace

Readout::Readout(const ViewContext& context) : context_(context) {
  setProperty("role", "panel");
  title_->setObjectName("readoutTitle");
  origin_->setObjectName("readoutOrigin");
  rate_->setObjectName("readoutRate");
  ofRoof_->setObjectName("readoutOfRoof");
  method_->setObjectName("readoutMethod");
  verdict_->setObjectName("readoutVerdict");
  detail_->setObjectName("readoutDetail");
  detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  ofRoof_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  QBoxLayout* heading = makeRow({title_, origin_});
  heading->setStretch(0, 1);
  heading->setAlignment(origin_, Qt::AlignTop);
  QBoxLayout* numbers =
      makeRow({rate_, secondRate_, wrap(makeRow({time_, spread_}, 0, 6)), ofRoof_}, 0, 20);
  numbers->setStretch(3, 1);
  QBoxLayout* whole =
      makeRow({wrap(makeColumn(
                   {wrap(heading), numbers_ = wrap(numbers), method_, verdict_, detail_}, 0, 0)),
               map_});
  whole->setContentsMargins(12, 5, 12, 5);
  whole->setStretch(0, 1);
  setLayout(whole);
  connect(&context, &ViewContext::changed, this, &Readout::refresh);
  connect(&context.session(), &session::Session::panelChanged, this, &Readout::refresh);
  refresh();
}

void Readout::showFailure(const QString& headline, const QString& detail, const char* role) {
  rate_->setText(headline);
  setRole(rate_, role);
  for (QLabel* label : {secondRate_, time_, spread_, ofRoof_}) label->clear();
  // A compiler's whole log is on the Source page.
  detail_->setText(detail.section('\n', 0, 1).replace('\n', ' ').left(600));
  setRole(detail_, "plain");
  detail_->show();
  verdict_->hide();
}

void Readout::showMethod(const Scene& scene, const Result* result) {
  if (result == nullptr) return showText(method_, {});
  const QString errors = words(view::compareErrors(scene, *result));
  QStringList parts{chosenLabel(*result), errors};
  parts.removeAll({});
  showText(method_, parts.join(" · "));
  method_->setToolTip(errors.isEmpty()
                          ? QString()
                          : asTooltip(say("An error is the distance from the fp64 reference, "
                                          "divided by the reference's root mean square (rms).")));
}

void Readout::showMeasurement(const Scene& scene, const Result& result) {
  const Measurement& measured = result.measurement.value();
  const Card& card = scene.cardOf(result);
  const bool projected = context_.theme().projected;
  rate_->setText(rateLabel(scene, result));
  setRole(rate_, "huge");
  const bool narrow = width() < 62 * context_.theme().em();
  showText(secondRate_, projected || narrow ? QString() : rateLabel(scene, result, /*other=*/true));
  time_->setText(qs(formatTime(measured.time.median)));
  spread_->setText(measured.time.samples > 1 && !projected
                       ? qs("±" + formatNumber(measured.time.spread() * 100, 1) + "%\n") +
                             say("median of %1", measured.time.samples)
                       : QString());

  QStringList facts = flagsOf(measured, card);
  if (const auto ofRoof = roofFractionOf(measured, card, Traffic::Minimum))
    facts.prepend(roofFractionLabel(*ofRoof));
  if (!measured.onGpu()) facts << say("CPU threads: %1", measured.cpuThreads);
  ofRoof_->setText(facts.join(" · "));
  std::vector notes = caveatsOf(measured, card);
  if (result.multipliesInPieces()) notes.insert(notes.begin(), describePieces(result));
  ofRoof_->setToolTip(asTooltip(words(notes)));
  showText(verdict_, verdictSentence(context_.session(), result));
  const QString change = comparisonWithCause(scene, result);
  const QString otherwise =
      result.inProgram
          ? words(describeShare(result))
          : say("Run another kernel, tile or padding at this size and type to compare.");
  detail_->setText(change.isEmpty() ? otherwise : change);
  setRole(detail_, change.isEmpty() ? "muted" : "accent");
  // A projector has few lines, so the comparison stands beside the numbers.
  const bool beside = projected && !change.isEmpty();
  if (beside) ofRoof_->setText(change);
  setRole(ofRoof_, beside ? "accent" : "muted");
  const bool invites = change.isEmpty() && !result.inProgram;
  detail_->setVisible(!projected &&
                      !(invites && (context_.session().lesson().place() || card.device.entered)));
  if (projected && context_.session().panel() != panelNames.front()) {
    title_->setText(title_->text() + " · " + rate_->text().replace(' ', QChar::Nbsp));
    numbers_->hide();
    method_->hide();
    verdict_->hide();
  }
  if (const ProgramRun* run = scene.program;
      run != nullptr && run->status != Status::Ok && change.isEmpty()) {
    detail_->setText(words(run->message).left(600));
    setRole(detail_, "bad");
    detail_->show();
  }
}

void Readout::showProgram(const Scene& scene) {
  const ProgramRun* run = scene.program;
  if (run == nullptr)
    return showFailure(
        context_.session().activity().busy ? say("Building and running…") : say("No result"), {},
        "hugeMuted");
  title_->setText(qs(run->name));
  showFailure(
      runTitle(*run), words(run->message.empty() ? describeTotals(*run) : run->message),
      run->status == Status::Ok || run->status == Status::Refused ? "hugeMuted" : "hugeBad");
}

void Readout::showOrigin(const Scene& scene, const Result* result) {
  const Card* card = result != nullptr ? &scene.cardOf(*result) : scene.card;
  if (scene.program != nullptr && scene.program->device.empty()) card = nullptr;
  QStringList origin;
  const bool hasTime = result != nullptr && result->measurement;
  if (hasTime && !(result->verified() && context_.theme().projected))
    origin << (result->verified() ? "✓ " : "") + statusTitle(scene, *result);
  if (card != nullptr) {
    origin << (result != nullptr ? originTitle(scene, *result) : originTitle(card->device))
           << cardTitle(card->device).left(40);
  }
  origin_->setToolTip(hasTime ? asTooltip(checkNote(scene, *result)) : QString());
  showText(origin_, origin.join(" · "));
  const bool qualified = (card != nullptr && (card->device.recorded || card->device.entered)) ||
                         (result != nullptr && (!result->owner.empty() || !result->verified()));
  setRole(origin_, qualified ? "cautionBadge" : "badge");
}

void Readout::resizeEvent(QResizeEvent* event) {
  QFrame::resizeEvent(event);
  if (event->size().width() != event->oldSize().width()) refresh();
}

void Readout::refresh() {
  const Scene& scene = context_.scene();
  const Result* result = context_.session().concealed() || !context_.session().whyNoResult().empty()
                             ? nullptr
                             : scene.selected;
  map_->setVisible(result != nullptr && result->mismatches);
  numbers_->show();
  const Result* named = scene.concealed.empty() ? result : scene.concealed.back();
  title_->setText(named != nullptr ? fullLabel(scene, *named) : " ");
  // Naming one of several would hint at the answer.
  if (scene.concealed.size() > 1) title_->setText(problemLabel(scene.concealed.back()->settings));
  showOrigin(scene, result);
  showMethod(scene, result);

  if (context_.session().concealed())
    return showFailure("?", say("What do you expect? Page Down or Space shows the answer."),
                       "huge");
  if (!context_.session().whyNoResult().empty())
    return showFailure(say("No result"), words(context_.session().whyNoResult()), "hugeMuted");
  if (result == nullptr && context_.session().showsProgram()) return showProgram(scene);
  if (result == nullptr)
    return showFailure(say("No result"), say("Choose a kernel, or press Run."), "hugeMuted");
  if (result->measurement) return showMeasurement(scene, *result);
  if (result->status == Status::TimeOnly && result->inProgram) {
    const InProgram& inside = *result->inProgram;
    return showFailure(
        say("%1 in the program", formatTime(inside.unlike ? inside.totalMs : inside.medianMs)),
        words(result->message), "hugeMuted");
  }
  const bool onlyHazard =
      context_.theme().projected && result->hazards && !result->hazards->found.empty();
  showFailure(statusTitle(scene, *result),
              words(onlyHazard ? result->hazards->found.front().message : result->message),
              "hugeBad");
  if (result->mismatches) {
    map_->setPixmap(pictureOf(*result->mismatches, context_.theme()));
    map_->setToolTip(say("The output, with its wrong parts in red"));
  }
}

}  // namespace roofline::ui
