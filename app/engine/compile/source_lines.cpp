#include "app/engine/compile/source_lines.h"

#include <elf.h>

#include <cstring>
#include <filesystem>
#include <optional>
#include <utility>

namespace roofline {
namespace {

// Throws std::out_of_range at the end of its bytes.
struct Cursor {
  std::string_view bytes;
  std::size_t at = 0;

  template <typename T>
  T read() {
    T value;
    if (at + sizeof value > bytes.size()) throw std::out_of_range("the cubin ends early");
    std::memcpy(&value, bytes.data() + std::exchange(at, at + sizeof value), sizeof value);
    return value;
  }
  std::string_view text() {
    const std::string_view found = bytes.substr(at, bytes.find('\0', at) - at);
    at += found.size() + 1;
    return found;
  }
  std::int64_t leb128(bool isSigned = false) {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 63; shift += 7) {
      const auto byte = read<std::uint8_t>();
      value |= std::uint64_t{byte & 0x7FU} << shift;
      if ((byte & 0x80) != 0) continue;
      if (isSigned && (byte & 0x40) != 0) value |= ~std::uint64_t{0} << shift << 7;
      break;
    }
    return static_cast<std::int64_t>(value);
  }
};

// Empty when the file has no such section.
std::string_view sectionOf(std::string_view elf, std::string_view name) {
  const auto header = Cursor{elf}.read<Elf64_Ehdr>();
  const auto entry = [&](std::size_t index) {
    return Cursor{elf, header.e_shoff + index * header.e_shentsize}.read<Elf64_Shdr>();
  };
  for (std::size_t index = 0; index < header.e_shnum; ++index) {
    const Elf64_Shdr section = entry(index);
    if (Cursor{elf, entry(header.e_shstrndx).sh_offset + section.sh_name}.text() == name)
      return elf.substr(section.sh_offset, section.sh_size);
  }
  return {};
}

// Every function's rows start at address 0; a relocation says where the kernel's own begin.
std::optional<std::size_t> startOfRows(std::string_view elf, const std::string& symbol,
                                       const std::string& section) {
  for (const auto& [name, entryBytes] : {std::pair(".rela" + section, sizeof(Elf64_Rela)),
                                         std::pair(".rel" + section, sizeof(Elf64_Rel))}) {
    const std::string_view relocations = sectionOf(elf, name);
    for (std::size_t at = 0; at < relocations.size(); at += entryBytes) {
      const auto relocation = Cursor{relocations, at}.read<Elf64_Rel>();
      const auto target =
          Cursor{sectionOf(elf, ".symtab"), ELF64_R_SYM(relocation.r_info) * sizeof(Elf64_Sym)}
              .read<Elf64_Sym>();
      if (Cursor{sectionOf(elf, ".strtab"), target.st_name}.text() == symbol)
        return relocation.r_offset + sizeof(Elf64_Addr);
    }
  }
  return std::nullopt;
}

// The parts of a DWARF 2 line table's header that its rows depend on.
struct Table {
  int addressStep, lineBase, lineRange, firstSpecial;
  std::string_view argumentCounts;
  std::int64_t sourceFile = 0;
  bool anyFile;  // The PTX's table names none.

  Table(Cursor cursor, const std::string& fileName) : anyFile(fileName.empty()) {
    cursor.at += 4 + 2 + 4;  // Length, version and header length.
    addressStep = cursor.read<std::uint8_t>();
    ++cursor.at;
    lineBase = int{cursor.read<std::int8_t>()};
    lineRange = cursor.read<std::uint8_t>();
    firstSpecial = cursor.read<std::uint8_t>();
    argumentCounts = cursor.bytes.substr(cursor.at, firstSpecial - 1);
    cursor.at += argumentCounts.size();
    while (!cursor.text().empty()) {
    }  // Folders.
    for (std::int64_t file = 1;; ++file) {
      const std::string_view name = cursor.text();
      if (name.empty()) break;
      // Compiled in the root folder, a file keeps its slash.
      if (std::filesystem::path(name).filename() == fileName) sourceFile = file;
      for (int field = 0; field < 3; ++field) cursor.leb128();
    }
  }
};

enum Opcode { Extended, Copy, AdvanceAddress, AdvanceLine, SetFile, AddConstant = 8, AddFixed };
enum ExtendedOpcode { EndSequence = 1, InlinedAt = 0x90 };  // The last is NVIDIA's.

std::map<std::uint64_t, int> readRows(Cursor cursor, const Table& table) {
  std::map<std::uint64_t, int> lines;
  std::vector<int> byRow{0};  // Rows count from 1.
  std::int64_t address = 0;
  std::int64_t line = 1;
  std::int64_t file = 1;
  std::size_t callerRow = 0;
  for (;;) {
    const int opcode = cursor.read<std::uint8_t>();
    if (opcode >= table.firstSpecial || opcode == Copy) {
      if (opcode != Copy) {
        address += (opcode - table.firstSpecial) / table.lineRange * table.addressStep;
        line += table.lineBase + (opcode - table.firstSpecial) % table.lineRange;
      }
      const int caller = callerRow < byRow.size() ? byRow[callerRow] : 0;
      lines[address] = byRow.emplace_back(
          table.anyFile || file == table.sourceFile ? static_cast<int>(line) : caller);
    } else if (opcode == Extended) {
      const auto length = cursor.leb128();
      Cursor operands{cursor.bytes, std::exchange(cursor.at, cursor.at + length)};
      const int extended = operands.read<std::uint8_t>();
      if (extended == EndSequence) return lines;
      if (extended == InlinedAt) callerRow = operands.leb128();
    } else if (opcode == AdvanceAddress) {
      address += cursor.leb128() * table.addressStep;
    } else if (opcode == AdvanceLine) {
      line += cursor.leb128(/*isSigned=*/true);
    } else if (opcode == SetFile) {
      file = cursor.leb128();
    } else if (opcode == AddConstant) {
      address += (255 - table.firstSpecial) / table.lineRange * table.addressStep;
    } else if (opcode == AddFixed) {
      address += cursor.read<std::uint16_t>();
    } else {
      for (int count = 0; count < table.argumentCounts.at(opcode - 1); ++count) cursor.leb128();
    }
  }
}

}  // namespace

SourceLines::SourceLines(const std::string& cubin, const std::string& symbol,
                         const SourceFile& source) {
  read(cubin, symbol, ".debug_line", std::filesystem::path(source.path).filename().string());
}

SourceLines::SourceLines(const std::string& cubin, const std::string& symbol) {
  read(cubin, symbol, ".nv_debug_line_sass", {});
}

void SourceLines::read(const std::string& cubin, const std::string& symbol,
                       const std::string& section, const std::string& fileName) {
  const auto start = startOfRows(cubin, symbol, section);
  if (!start) return;
  // The section may hold several tables, each led by its length.
  Cursor table{sectionOf(cubin, section)};
  for (;;) {
    const std::size_t next = table.at + sizeof(std::uint32_t) + Cursor(table).read<std::uint32_t>();
    if (next > *start) break;
    table.at = next;
  }
  lines_ = readRows({table.bytes, *start}, Table(table, fileName));
}

int SourceLines::lineAt(std::uint64_t offset) const {
  const auto after = lines_.upper_bound(offset);
  return after == lines_.begin() ? 0 : std::prev(after)->second;
}

}  // namespace roofline
