#include "ui/export/document.h"

#include <QRegularExpression>
#include <algorithm>

namespace roofline::ui::report {
namespace {

// Longer than any text of ours. It bounds what a file can put on a page.
constexpr std::size_t longestText = 700;

std::optional<Style> styleOf(const Block& block) {
  const auto* paragraph = std::get_if<Paragraph>(&block);
  return paragraph != nullptr ? std::optional(paragraph->style) : std::nullopt;
}

QString markdownOf(const Paragraph& paragraph) {
  static const QRegularExpression listOrHeading(R"(^(\d*)([#+\-.)]))");
  const QString text = escapeMarkdown(paragraph.text).replace(listOrHeading, R"(\1\\2)");
  if (paragraph.style == Style::Title) return "# " + text + '\n';
  if (paragraph.style == Style::Heading) return "## " + text + '\n';
  return (paragraph.style == Style::Missing ? "**" + text + "**" : text) + '\n';
}

QString markdownOf(const Table& table) {
  return toMarkdown(table);
}

QString markdownOf(const Picture& picture) {
  return "![" + escapeMarkdown(picture.description) + "](figures/" + picture.name + ".png)\n";
}

QString markdownOf(const Room& room) {
  return "> " + escapeMarkdown(room.prompt) + '\n';
}

}  // namespace

const Type& typeOf(Style style) {
  constexpr QRgb ink = 0x1a2230;
  constexpr QRgb accent = 0x0b63b0;
  // In the order of Style.
  static constexpr std::array<Type, 8> types{{{"Title", 32, 42, ink, true},
                                              {"heading 1", 22, 30, accent, true, 8},
                                              {"Body Text", 18, 24, ink},
                                              {"Missing", 18, 24, 0x8a5300},
                                              {"Note", 16, 21, 0x4a5565},
                                              {"Table Text", 16, 21, ink},
                                              {"Table Heading", 16, 21, ink, true},
                                              {"Prompt", 16, 21, accent}}};
  return types.at(static_cast<std::size_t>(style));
}

// Nearly every word processor has Arial, or a font with the same widths.
QFont fontOf(Style style) {
  QFont font("Arial");
  font.setPixelSize(typeOf(style).size);
  font.setBold(typeOf(style).bold);
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

QSizeF Picture::size() const {
  return drawing.size * std::min({1.0, textWidth / drawing.size.width(),
                                  textHeight / 2.0 / drawing.size.height()});
}

QString shortened(const QString& text, std::size_t longest) {
  static const QRegularExpression unprintable(R"([\p{Cc}\p{Cf}\x{FFFC}\x{FFFE}\x{FFFF}])");
  std::u32string letters = QString(text).replace(unprintable, " ").simplified().toStdU32String();
  if (letters.size() > longest) letters.replace(longest / 2, letters.size() - longest + 1, U"…");
  return QString::fromStdU32String(letters);
}

void Document::add(Style style, const QString& text) {
  // Sentences come joined by spaces, and the Chinese full stop needs none.
  if (!text.isEmpty())
    blocks.emplace_back(Paragraph{style, shortened(text, longestText).replace("。 ", "。")});
}

void Document::add(Table table) {
  for (QString& heading : table.headings) heading = shortened(heading, longestText);
  for (auto& row : table.rows) {
    for (Cell& cell : row) cell.text = shortened(cell.text, longestText);
  }
  if (!table.rows.empty()) blocks.emplace_back(std::move(table));
}

void Document::add(const QString& name, const QString& description, const Drawing& drawing) {
  blocks.emplace_back(Picture{name, shortened(description, longestText), drawing});
}

bool Document::startsSection(std::size_t index) const {
  return styleOf(blocks.at(index)) == Style::Heading;
}

bool Document::keepsWithNext(std::size_t index) const {
  if (index + 1 >= blocks.size()) return false;
  const auto next = styleOf(blocks[index + 1]);
  if (next == Style::Heading) return false;
  // A note is about what is above it, and all other text leads to what is below.
  const auto own = styleOf(blocks[index]);
  return next == Style::Note || (own && own != Style::Note);
}

QString markdownOf(const Document& document) {
  QStringList parts;
  for (const Block& block : document.blocks)
    parts << std::visit([](const auto& each) { return markdownOf(each); }, block);
  return parts.join('\n');
}

}  // namespace roofline::ui::report
