#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

#include "app/analysis/cards.h"
#include "app/analysis/entry.h"
#include "app/desktop/dialogs.h"
#include "ui/models/words.h"

namespace roofline::desktop {
namespace {

using ui::say;

// It opens with the last entry, since the next is usually of the same card and work.
class EntryDialog : public QDialog {
 public:
  explicit EntryDialog(MainWindow& window)
      : QDialog(&window),
        window_(window),
        last_(window.session().preferences().value("entry").toMap()) {
    setWindowTitle(say("Enter a measurement"));
    for (const Device& card : referenceCards())
      card_->addItem(ui::qs(card.name), ui::qs(card.name));
    card_->addItem(say("Another card"), "");
    card_->setCurrentIndex(card_->findData(last_.value("known", "")));
    unit_->addItems({"FP32", "FP64"});
    unit_->setCurrentText(last_.value("unit").toString());
    form_->addRow(say("Card"), card_);
    form_->addRow(say("Arithmetic in"), unit_);
    addField("card", say("The card's name"), "RTX 3090");
    addField("peak", say("Its peak for that arithmetic (TFLOPS)"), "35.6");
    addField("bandwidth", say("Its bandwidth (GB/s)"), "936");
    addField("name", say("Kernel"), "matmul");
    addField("time", say("Time (ms)"), "6.5");
    addField("flops", "FLOPs", "2*2048^3");
    addField("bytes", say("Bytes read and written"), "3*4*2048^2");
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(say("Plot it"), QDialogButtonBox::AcceptRole);
    buttons->addButton(say("Close"), QDialogButtonBox::RejectRole);
    problem_->setObjectName("entryProblem");
    setLayout(ui::makeColumn(
        {ui::wrap(form_),
         ui::makeLabel("note", say("Count each byte of input and output once, and a multiply-add "
                                   "as 2 FLOPs. Here k, M, G and T are powers of 1,000.")),
         problem_, buttons},
        14));
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &EntryDialog::accept);
    connect(card_, &QComboBox::currentIndexChanged, this, &EntryDialog::showCardFields);
    showCardFields();
  }

  void accept() override {
    QVariantMap typed{{"known", card_->currentData()}, {"unit", unit_->currentText()}};
    for (const auto& [key, field] : fields_) typed[key] = field->text();
    const auto text = [&](const char* key) {
      return typed.value(key).toString().trimmed().toStdString();
    };
    Entry entry{.card = text("known"),
                .unit = unit_->currentIndex() == 0 ? Resource::Fp32 : Resource::Fp64,
                .name = text("name"),
                .time = text("time"),
                .flops = text("flops"),
                .bytes = text("bytes")};
    if (entry.card.empty())
      std::tie(entry.card, entry.peak, entry.bandwidth) =
          std::tuple(text("card"), text("peak"), text("bandwidth"));
    try {
      readEntry(entry);
      window_.session().lesson().close();
      window_.session().enter(entry);
      window_.session().showPanel(panelNames.front());
      window_.remember("entry", typed);
      QDialog::accept();
    } catch (const Error& error) {
      problem_->setText(ui::words(error.message()));
    }
  }

 private:
  void addField(const QString& key, const QString& title, const QString& example) {
    QLineEdit* field = fields_[key] = new QLineEdit(last_.value(key).toString());
    field->setObjectName("entry-" + key);
    field->setPlaceholderText(say("such as %1", example));
    form_->addRow(title, field);
  }

  void showCardFields() {
    for (const char* key : {"card", "peak", "bandwidth"})
      form_->setRowVisible(fields_.at(key), card_->currentData().toString().isEmpty());
  }

  MainWindow& window_;
  QVariantMap last_;
  QFormLayout* form_ = new QFormLayout;
  QComboBox* card_ = ui::makeComboBox("entry-known", 0);
  QComboBox* unit_ = ui::makeComboBox("entry-unit");
  std::map<QString, QLineEdit*> fields_;
  QLabel* problem_ = ui::makeLabel("problem");
};

}  // namespace

void askForEntry(MainWindow& window) {
  EntryDialog(window).exec();
}

}  // namespace roofline::desktop
