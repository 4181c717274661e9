#include "mazecore/export/common_options.h"

#include "mazecore/base/name_lookup.h"

namespace mazewright::options {
namespace {

using Type = ExportOptionDefinition::Type;
using PersistenceScope = ExportOptionDefinition::PersistenceScope;

RenderStyle getStylePresetNamedInOptions(const ExportOptionValues& values) {
    return findEntryByNameOrThrow(
               getStylePresets(),
               values.find<QString>("style").value_or(getStylePresets().front().name).toStdString())
        .toRenderStyle();
}

ExportOptionDefinition makeLengthOption(const char* name, const char* label, const char* help,
                                        Unit unit, const QVariant& defaultValue) {
    const bool isPixels = unit == Unit::Pixels;
    return {.name = name,
            .label = label,
            .help = help,
            .unit = unit,
            .defaultValue = defaultValue,
            .minimum = isPixels ? 1 : 0.001,
            .step = isPixels               ? 1
                    : unit == Unit::Meters ? 0.1
                                           : 0.5,
            .decimalCount = isPixels ? 0 : 2,
            .minimumLabel = defaultValue.isValid() ? nullptr : translateNoop("core", "Automatic")};
}

ExportOptionDefinition makeBooleanOption(const char* name, const char* label, const char* help,
                                         bool defaultValue) {
    return {.name = name,
            .label = label,
            .help = help,
            .type = Type::Flag,
            .defaultValue = defaultValue,
            .persistence = PersistenceScope::AllFormats};
}

template <QColor RenderStyle::* member>
ExportOptionDefinition makeColorOption(const char* name, const char* label, const char* help) {
    return {.name = name,
            .label = label,
            .help = help,
            .type = Type::Color,
            .persistence = PersistenceScope::AllFormats,
            .deriveDefault = [](const ExportOptionValues& values) {
                return QVariant(getStylePresetNamedInOptions(values).*member);
            }};
}

} // namespace

ExportOptionDefinition makeTitleOption() {
    return {.name = "title",
            .label = translateNoop("core", "Title"),
            .help = "A PDF's heading, or the title in the file's metadata",
            .type = Type::Text,
            .persistence = PersistenceScope::None};
}

ExportOptionDefinition makeDrawSolutionOption() {
    return makeBooleanOption("solution", translateNoop("core", "Draw the solution"),
                             "Draw the shortest route", false);
}

ExportOptionDefinition makeStyleOption() {
    return {.name = "style",
            .label = translateNoop("core", "Style"),
            .help = "The drawing style",
            .type = Type::Choice,
            .defaultValue = QString(getStylePresets().front().name),
            .choices = makeOptionChoicesFromTable(getStylePresets()),
            .persistence = PersistenceScope::AllFormats,
            .isPreset = true};
}

ExportOptionDefinition makeCommandLineOnlyStyleOption() {
    ExportOptionDefinition spec = makeStyleOption();
    spec.isCommandLineOnly = true;
    return spec;
}

ExportOptionDefinition makeCellSizeOption(Unit unit, const QVariant& defaultValue) {
    return makeLengthOption(
        "cell-size", translateNoop("core", "Cell size"),
        "The width of a cell or block. Unless a default is given below, it is up to "
        "20 px, 10 mm or 3 m, or fills a PDF's page",
        unit, defaultValue);
}

ExportOptionDefinition makeWallWidthOption(Unit unit) {
    ExportOptionDefinition spec = makeLengthOption(
        "wall-width", translateNoop("core", "Wall width"),
        "The thickness of the walls, except in the style blocks (to suit the cells)", unit, {});
    spec.isApplicable = [](const ExportOptionValues& values) {
        return !getStylePresetNamedInOptions(values).isBlockStyle;
    };
    return spec;
}

ExportOptionDefinition makeWallHeightOption(Unit unit) {
    return makeLengthOption("wall-height", translateNoop("core", "Wall height"),
                            "The height of the walls (to suit the cells)", unit, {});
}

ExportOptionDefinition makeBaseThicknessOption(Unit unit, const QVariant& defaultValue) {
    return makeLengthOption("base", translateNoop("core", "Base plate"),
                            "The thickness of the base plate", unit, defaultValue);
}

ExportOptionDefinition makeMarginOption(Unit unit, const QVariant& defaultValue) {
    ExportOptionDefinition spec =
        makeLengthOption("margin", translateNoop("core", "Margin"),
                         "The space around the maze; in an image, 20 px or what the arrows need",
                         unit, defaultValue);
    spec.minimum = 0;
    spec.step = 1;
    return spec;
}

ExportOptionDefinition makeMarbleDiameterOption() {
    ExportOptionDefinition spec =
        makeLengthOption("marble", translateNoop("core", "Marble"),
                         "Size the cells for a marble of this diameter, and check that it fits",
                         Unit::Millimeters, {});
    spec.minimumLabel = translateNoop("core", "None");
    return spec;
}

std::vector<ExportOptionDefinition> listEndpointMarkerOptions() {
    ExportOptionDefinition arrows =
        makeBooleanOption("arrows", translateNoop("core", "With arrows"),
                          "Mark the start and exits with arrows", false);
    arrows.deriveDefault = [](const ExportOptionValues& values) {
        return QVariant(getStylePresetNamedInOptions(values).showArrows);
    };
    arrows.isApplicable = [](const ExportOptionValues& values) {
        return values.get("marks").toBool();
    };
    return {makeBooleanOption("marks", translateNoop("core", "Mark the start and exits"),
                              "Leave out the start's disc and the exits' diamonds", true),
            arrows};
}

std::vector<ExportOptionDefinition> listColorOptions(bool allowsTransparency) {
    ExportOptionDefinition background =
        makeColorOption<&RenderStyle::background>("background", translateNoop("core", "Background"),
                                                  "A name, #RRGGBB or transparent (the style's)");
    background.allowsTransparency = allowsTransparency;
    return {makeColorOption<&RenderStyle::wall>("wall-color", translateNoop("core", "Walls"),
                                                "A name or #RRGGBB (the style's)"),
            makeColorOption<&RenderStyle::route>("solution-color",
                                                 translateNoop("core", "Solution"),
                                                 "A name or #RRGGBB (the style's)"),
            background};
}

std::vector<ExportOptionDefinition> listImageOptions(bool allowsTransparency) {
    std::vector specs{makeStyleOption(), makeCellSizeOption(Unit::Pixels),
                      makeWallWidthOption(Unit::Pixels), makeMarginOption(Unit::Pixels),
                      makeDrawSolutionOption()};
    specs.append_range(listEndpointMarkerOptions());
    specs.append_range(listColorOptions(allowsTransparency));
    return specs;
}

ImageExportOptions toImageOptions(const ExportOptionValues& values) {
    RenderStyle style = getStylePresetNamedInOptions(values);
    style.showArrows = values.get("arrows").toBool();
    style.wall = values.find<QColor>("wall-color").value_or(style.wall);
    style.route = values.find<QColor>("solution-color").value_or(style.route);
    style.ground = style.background = values.find<QColor>("background").value_or(style.background);
    return {style,
            values.find<int>("cell-size"),
            values.find<int>("wall-width"),
            values.find<int>("margin"),
            values.find<bool>("marks").value_or(true),
            getTitleWithoutControlChars(values)};
}

PhysicalDimensions toPhysicalDimensions(const ExportOptionValues& values) {
    return {values.find<double>("cell-size"),   values.find<double>("wall-width"),
            values.find<double>("wall-height"), values.get("margin").toDouble(),
            values.find<double>("base"),        values.find<double>("marble"),
            values.get("kerf").toDouble(),      getStylePresetNamedInOptions(values).isBlockStyle};
}

QString getTitleWithoutControlChars(const ExportOptionValues& values) {
    return simplifyAndStripControlChars(values.get("title").toString());
}

QString simplifyAndStripControlChars(QString text) {
    return std::move(text).simplified().removeIf([](QChar character) {
        return character.category() == QChar::Other_Control || character.unicode() >= 0xFFFE;
    });
}

} // namespace mazewright::options
