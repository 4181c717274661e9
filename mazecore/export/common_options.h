#pragma once

#include "mazecore/export/export_option.h"
#include "mazecore/export/physical_dimensions.h"
#include "mazecore/render/image_layout.h"

/// Options shared by several formats, and their conversion to writer parameters.
namespace mazewright::options {

using Unit = ExportOptionDefinition::Unit;

ExportOptionDefinition makeTitleOption();
ExportOptionDefinition makeDrawSolutionOption();
ExportOptionDefinition makeStyleOption();
/// The "style" option for formats that use only its colors or its block mode.
ExportOptionDefinition makeCommandLineOnlyStyleOption();
ExportOptionDefinition makeCellSizeOption(Unit unit, const QVariant& defaultValue = {});
ExportOptionDefinition makeWallWidthOption(Unit unit);
ExportOptionDefinition makeWallHeightOption(Unit unit);
ExportOptionDefinition makeBaseThicknessOption(Unit unit, const QVariant& defaultValue = {});
ExportOptionDefinition makeMarginOption(Unit unit, const QVariant& defaultValue = {});
ExportOptionDefinition makeMarbleDiameterOption();
/// The "marks" and "arrows" options for endpoint markers.
std::vector<ExportOptionDefinition> listEndpointMarkerOptions();
std::vector<ExportOptionDefinition> listColorOptions(bool allowsTransparency);
/// The style, length (in pixels), solution, marker and color options.
std::vector<ExportOptionDefinition> listImageOptions(bool allowsTransparency);

ImageExportOptions toImageOptions(const ExportOptionValues& values);
PhysicalDimensions toPhysicalDimensions(const ExportOptionValues& values);
/// Returns "title" without the control characters that XML and other formats forbid.
QString getTitleWithoutControlChars(const ExportOptionValues& values);
QString simplifyAndStripControlChars(QString text);

} // namespace mazewright::options
