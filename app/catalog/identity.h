#pragma once

#include "app/catalog/plan.h"
#include "app/records/record.h"

// Which code a result came from.

namespace roofline {

// Covers the file and its headers, without their comments. Launch lines count as code.
std::string sourceHash(const SourceFile& file);
// Covers the buffers, the launches and the work.
std::string planHash(const Plan& plan);

// The result of a run that has not succeeded yet. It has its identity already, so that a failure is
// filed with the other runs of the same code, and apart from those of another.
Result newResult(const Request& request, const Device& device);

// Whether this version would run the same code in the same way.
bool isUpToDate(const Result& result, const Device& device);

// Empty when the result came from a step that this version has changed, or does not have.
std::optional<std::string> sourceBehind(const Result& result);

// A comment may have grown or shrunk since a step was traced. These note the token at which each
// line starts, and find the line that has it now.
void noteTokens(Trace& trace, const std::string& source);
void noteTokens(Profile& profile, const std::string& source);
void updateLines(std::vector<Record>& records);

}  // namespace roofline
