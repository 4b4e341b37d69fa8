// Office Open XML. QTextDocumentWriter cannot stand in for this: its files have no paper size, no
// margins and no "keep with next", so their number of pages is left to chance.
#include "ui/export/document.h"
#include "ui/export/zip.h"
#include "ui/models/words.h"

namespace roofline::ui::report {
namespace {

using Xml = std::string;

constexpr int twips = 10;   // Per half point.
constexpr int emus = 6350;  // The same.
constexpr const char* schemas = "http://schemas.openxmlformats.org";

Xml styleId(Style style) {
  return QString(typeOf(style).name).remove(' ').toStdString();
}

Xml runXml(const QString& text) {
  return fmt::format(R"(<w:r><w:t xml:space="preserve">{}</w:t></w:r>)", text.toHtmlEscaped());
}

// The schema fixes the order of the properties.
Xml paragraphXml(const Paragraph& paragraph, bool keep, const Xml& properties = {},
                 const Xml& moreRuns = {}) {
  return fmt::format(R"(<w:p><w:pPr><w:pStyle w:val="{}"/>{}{}</w:pPr>{}{}</w:p>)",
                     styleId(paragraph.style), keep ? "<w:keepNext/>" : "", properties,
                     runXml(paragraph.text), moreRuns);
}

Xml cellXml(int width, const Xml& content, bool filled = false) {
  const Xml fill = fmt::format(R"(<w:shd w:val="clear" w:fill="{:06X}"/>)", headingFill);
  return fmt::format(R"(<w:tc><w:tcPr><w:tcW w:w="{}" w:type="dxa"/>{}</w:tcPr>{}</w:tc>)",
                     width * twips, filled ? fill : "", content);
}

// The thin paragraph after it is the gap, and keeps two tables from joining.
Xml tableXml(const std::vector<int>& columns, const Xml& rows, bool keep) {
  Xml borders;
  for (const char* side : {"top", "left", "bottom", "right", "insideH", "insideV"})
    borders += fmt::format(R"(<w:{} w:val="single" w:sz="4" w:color="{:06X}"/>)", side, ruleColour);
  Xml grid;
  for (const int width : columns) grid += fmt::format(R"(<w:gridCol w:w="{}"/>)", width * twips);
  return fmt::format(
      R"(<w:tbl><w:tblPr><w:tblW w:w="{0}" w:type="dxa"/><w:tblBorders>{1}</w:tblBorders>
<w:tblLayout w:type="fixed"/><w:tblCellMar>
<w:top w:w="{2}" w:type="dxa"/><w:left w:w="{3}" w:type="dxa"/>
<w:bottom w:w="{2}" w:type="dxa"/><w:right w:w="{3}" w:type="dxa"/>
</w:tblCellMar></w:tblPr><w:tblGrid>{4}</w:tblGrid>{5}</w:tbl>
<w:p><w:pPr>{6}<w:spacing w:line="{7}" w:lineRule="exact"/></w:pPr></w:p>)",
      textWidth * twips, borders, cellPadding.height() * twips, cellPadding.width() * twips, grid,
      rows, keep ? "<w:keepNext/>" : "", (blockGap - 1) * twips);
}

Xml blockXml(const Paragraph& paragraph, const Place& /*place*/, bool keep, std::size_t /*id*/) {
  return paragraphXml(paragraph, keep);
}

Xml blockXml(const Table& table, const Place& place, bool keep, std::size_t /*id*/) {
  Xml rows;
  for (std::size_t row = 0; row < place.rows.size(); ++row) {
    Xml cells;
    for (std::size_t column = 0; column < place.columns.size(); ++column) {
      const Xml text = paragraphXml(cellOf(table, row, column), keep || row < table.rows.size(),
                                    holdsNumbers(table, column) ? R"(<w:jc w:val="right"/>)" : "");
      cells += cellXml(place.columns[column], text, row == 0);
    }
    rows += fmt::format("<w:tr><w:trPr><w:cantSplit/>{}</w:trPr>{}</w:tr>",
                        row == 0 ? "<w:tblHeader/>" : "", cells);
  }
  return tableXml(place.columns, rows, keep);
}

Xml blockXml(const Picture& picture, const Place& /*place*/, bool keep, std::size_t id) {
  const QSize size = (picture.size() * emus).toSize();
  return fmt::format(
      R"(<w:p><w:pPr>{keep}<w:spacing w:after="{gap}"/><w:jc w:val="center"/></w:pPr>
<w:r><w:rPr><w:sz w:val="2"/></w:rPr><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0">
<wp:extent {size}/><wp:docPr id="{id}" name="{name}" descr="{description}"/>
<a:graphic><a:graphicData uri="{schemas}/drawingml/2006/picture"><pic:pic>
<pic:nvPicPr><pic:cNvPr id="{id}" name="{name}"/><pic:cNvPicPr/></pic:nvPicPr>
<pic:blipFill><a:blip r:embed="{name}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"/></pic:spPr>
</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>)",
      fmt::arg("keep", keep ? "<w:keepNext/>" : ""), fmt::arg("gap", blockGap * twips),
      fmt::arg("size", fmt::format(R"(cx="{}" cy="{}")", size.width(), size.height())),
      fmt::arg("id", id), fmt::arg("name", picture.name), fmt::arg("schemas", schemas),
      fmt::arg("description", picture.description.toHtmlEscaped()));
}

// It grows with what is typed into it. Its own line has no exact height, which would cut a picture.
Xml blockXml(const Room& room, const Place& place, bool keep, std::size_t /*id*/) {
  const Xml content = paragraphXml({Style::Prompt, room.prompt}, false) + "<w:p/>";
  const Xml row = fmt::format(
      R"(<w:tr><w:trPr><w:cantSplit/><w:trHeight w:val="{}" w:hRule="atLeast"/></w:trPr>{}</w:tr>)",
      (qRound(place.height) - 2 * cellPadding.height()) * twips, cellXml(textWidth, content));
  return tableXml({textWidth}, row, keep);
}

Xml bodyXml(const Document& document, const std::vector<Place>& places) {
  Xml body;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const auto xmlOf = [&](const auto& block) {
      return blockXml(block, places[i], document.keepsWithNext(i), i + 1);
    };
    // Word processors do not always keep a heading with a table below it, but do obey this.
    const bool opensPage =
        i > 0 && document.startsSection(i) && places[i].page != places[i - 1].page;
    body += opensPage ? paragraphXml(std::get<Paragraph>(document.blocks[i]), true,
                                     "<w:pageBreakBefore/>")
                      : std::visit(xmlOf, document.blocks[i]);
  }
  return fmt::format(R"(<w:body>{0}<w:sectPr><w:footerReference w:type="default" r:id="footer"/>
<w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="{1}" w:right="{1}" w:bottom="{1}" w:left="{1}"
w:header="0" w:footer="{2}" w:gutter="0"/></w:sectPr></w:body>)",
                     body, paperMargin * twips, paperMargin * twips / 2);
}

Xml styleXml(Style style) {
  const Type& type = typeOf(style);
  return fmt::format(
      R"(<w:style w:type="paragraph" w:styleId="{}"><w:name w:val="{}"/><w:qFormat/>
<w:pPr><w:keepLines/><w:spacing w:before="{}" w:after="{}" w:line="{}" w:lineRule="exact"/>{}</w:pPr>
<w:rPr>{}<w:color w:val="{:06X}"/><w:sz w:val="{}"/></w:rPr></w:style>)",
      styleId(style), type.name, type.spaceAbove * twips,
      style < Style::Cell ? blockGap * twips : 0, type.lineHeight * twips,
      style == Style::Heading ? R"(<w:outlineLvl w:val="0"/>)" : "", type.bold ? "<w:b/>" : "",
      type.colour, type.size);
}

Xml stylesXml() {
  Xml styles = fmt::format(R"(<w:docDefaults><w:rPrDefault><w:rPr>
<w:rFonts w:ascii="{0}" w:hAnsi="{0}" w:eastAsia="Microsoft YaHei" w:cs="{0}"/><w:sz w:val="{1}"/>
<w:lang w:val="en-GB" w:eastAsia="zh-CN"/></w:rPr></w:rPrDefault><w:pPrDefault/></w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>)",
                           fontOf(Style::Body).family(), typeOf(Style::Body).size);
  for (int style = 0; style <= static_cast<int>(Style::Prompt); ++style)
    styles += styleXml(static_cast<Style>(style));
  return styles;
}

Xml footerXml(const QString& footer) {
  return paragraphXml({Style::Note, footer + " · "}, false, R"(<w:jc w:val="center"/>)",
                      R"(<w:fldSimple w:instr="PAGE">)" + runXml("1") + "</w:fldSimple>");
}

// The archive's parts, with the lists that tell a word processor what each one is.
class DocxPackage {
 public:
  void addPart(const char* name, const char* root, const Xml& content) {
    const bool main = std::string_view(name) == "document";
    addXml(fmt::format("word/{}.xml", name),
           fmt::format(R"(<w:{0} xmlns:w="{1}/wordprocessingml/2006/main"
xmlns:r="{1}/officeDocument/2006/relationships" xmlns:a="{1}/drawingml/2006/main"
xmlns:wp="{1}/drawingml/2006/wordprocessingDrawing"
xmlns:pic="{1}/drawingml/2006/picture">{2}</w:{0}>)",
                       root, schemas, content));
    types_ += fmt::format(
        R"(<Override PartName="/word/{0}.xml" ContentType=")"
        R"(application/vnd.openxmlformats-officedocument.wordprocessingml.{0}{1}+xml"/>)",
        name, main ? ".main" : "");
    if (!main) links_ += link(name, name, fmt::format("{}.xml", name));
  }

  void addPicture(const Picture& picture) {
    const Xml path = fmt::format("media/{}.png", picture.name);
    entries_.emplace_back(QByteArray::fromStdString("word/" + path), picture.png);
    links_ += link(picture.name.toStdString(), "image", path);
  }

  QByteArray finish() {
    addLinks("word/_rels/document.xml.rels", links_);
    addLinks("_rels/.rels", link("document", "officeDocument", "word/document.xml"));
    addXml("[Content_Types].xml", fmt::format(R"(<Types xmlns="{}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Default Extension="png" ContentType="image/png"/>{}</Types>)",
                                              schemas, types_));
    // Programs that guess a file's type expect the lists first.
    return zipOf({entries_.rbegin(), entries_.rend()});
  }

 private:
  static Xml link(const Xml& id, const char* type, const Xml& target) {
    return fmt::format(
        R"(<Relationship Id="{}" Type="{}/officeDocument/2006/relationships/{}" Target="{}"/>)", id,
        schemas, type, target);
  }
  void addLinks(const char* path, const Xml& links) {
    addXml(path,
           fmt::format(R"(<Relationships xmlns="{}/package/2006/relationships">{}</Relationships>)",
                       schemas, links));
  }
  void addXml(const std::string& path, const Xml& xml) {
    entries_.emplace_back(
        QByteArray::fromStdString(path),
        QByteArray::fromStdString(R"(<?xml version="1.0" encoding="UTF-8"?>)" + xml));
  }

  ZipEntries entries_;
  Xml types_, links_;
};

}  // namespace

QByteArray docxOf(const Document& document, const std::vector<Place>& places) {
  DocxPackage package;
  for (const Block& block : document.blocks) {
    if (const auto* picture = std::get_if<Picture>(&block)) package.addPicture(*picture);
  }
  // Without this, Word lays the pages out by the rules of its 2007 version.
  package.addPart("settings", "settings", R"(<w:compat><w:compatSetting w:name="compatibilityMode"
w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>)");
  package.addPart("styles", "styles", stylesXml());
  package.addPart("footer", "ftr", footerXml(document.footer));
  package.addPart("document", "document", bodyXml(document, places));
  return package.finish();
}

}  // namespace roofline::ui::report
