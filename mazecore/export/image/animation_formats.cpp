#include "mazecore/export/export_format.h"
#include "mazecore/export/image/image_export.h"
#include "mazecore/render/animation_renderer.h"

#include <format>
#include <memory>

extern "C" {
#include <cgif.h>
}

namespace mazewright {
namespace {

/// Maps each pixel to the index of the nearest palette color, and caches the results.
class NearestPaletteColorMapper {
public:
    explicit NearestPaletteColorMapper(QList<QRgb> palette) : palette_(std::move(palette)) {}

    void mapToPaletteIndices(const QImage& image, std::vector<uint8_t>& indices) {
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                               size_t(image.width()) * image.height());
        indices.resize(pixels.size());
        std::ranges::transform(pixels, indices.begin(), [&](QRgb pixel) {
            auto& [color, index] = cache_[(pixel * 0x9E3779B1U) >> 20];
            if (std::exchange(color, pixel) != pixel) {
                index = uint8_t(std::ranges::min_element(
                                    palette_, {},
                                    [&](QRgb candidate) {
                                        return std::abs(qRed(candidate) - qRed(pixel)) +
                                               std::abs(qGreen(candidate) - qGreen(pixel)) +
                                               std::abs(qBlue(candidate) - qBlue(pixel));
                                    }) -
                                palette_.begin());
            }
            return index;
        });
    }

private:
    QList<QRgb> palette_;
    std::array<std::pair<QRgb, uint8_t>, 4096> cache_{};
};

AnimationRenderer createAnimationRenderer(const ExportContext& context) {
    return {context.scene(), context.trace, options::toImageOptions(context.options),
            context.options.get("seconds").toDouble()};
}

void writeGif(BufferedWriter& out, const ExportContext& context) {
    AnimationRenderer renderer = createAnimationRenderer(context);
    std::vector<uint8_t> channels;
    for (const QRgb color : renderer.createPalette()) {
        channels.insert(channels.end(),
                        {uint8_t(qRed(color)), uint8_t(qGreen(color)), uint8_t(qBlue(color))});
    }
    CGIF_Config config{};
    config.pGlobalPalette = channels.data();
    config.numGlobalPaletteEntries = uint16_t(channels.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = uint16_t(renderer.frameSize().width());
    config.height = uint16_t(renderer.frameSize().height());
    config.pContext = &out.device();
    config.pWriteFn = [](void* device, const uint8_t* bytes, size_t byteCount) {
        return static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes),
                                                      qint64(byteCount)) == qint64(byteCount)
                   ? 0
                   : -1;
    };
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
    NearestPaletteColorMapper quantizer(renderer.createPalette());
    std::vector<uint8_t> indices;
    bool succeeded = gif != nullptr;
    for (int index = 0; succeeded && index < renderer.frameCount(); ++index) {
        context.progress.report(double(index) / renderer.frameCount());
        quantizer.mapToPaletteIndices(renderer.renderFrame(index), indices);
        CGIF_FrameConfig frame{};
        frame.pImageData = indices.data();
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame.delay = uint16_t(renderer.getFrameDelayCentiseconds(index));
        succeeded = cgif_addframe(gif.get(), &frame) == CGIF_OK;
    }
    if (!succeeded || cgif_close(gif.release()) != CGIF_OK) {
        throw Error("%1.", out.device().errorString());
    }
}

FilePath getFrameFileName(const ExportContext& context, int frameNumber) {
    return std::format("{}-{:04}.png", context.path.stem().native(), frameNumber);
}

std::vector<SidecarFile> listFrameSidecarFiles(const ExportContext& context) {
    const auto renderer = std::make_shared<AnimationRenderer>(createAnimationRenderer(context));
    std::vector<SidecarFile> files;
    files.reserve(renderer->frameCount());
    for (int index = 0; index < renderer->frameCount(); ++index) {
        files.push_back({getFrameFileName(context, index + 1),
                         [renderer, index] { return encodePng(renderer->renderFrame(index)); }});
    }
    return files;
}

void writeLastAnimationFrameAsPng(BufferedWriter& out, const ExportContext& context) {
    AnimationRenderer renderer = createAnimationRenderer(context);
    out << encodePng(renderer.renderFrame(renderer.frameCount() - 1)).toStdString();
    if (const FilePath next = getFrameFileName(context, renderer.frameCount() + 1);
        std::filesystem::exists(context.path.parent_path() / next)) {
        context.warn(Error(
            translateNoop(
                "core", "Frames from a previous export remain in the directory, starting at “%1”."),
            next));
    }
}

std::vector<ExportOptionDefinition> listAnimationOptions() {
    std::vector<ExportOptionDefinition> specs{
        {.name = "seconds",
         .label = translateNoop("core", "Length"),
         .help = "The duration of an animation",
         .unit = ExportOptionDefinition::Unit::Seconds,
         .defaultValue = 6,
         .minimum = 0.001,
         .maximum = AnimationRenderer::maxDurationSeconds,
         .decimalCount = 1,
         .persistence = ExportOptionDefinition::PersistenceScope::AllFormats}};
    specs.append_range(options::listImageOptions(false));
    // In the editor, the algorithm result on the timeline determines whether there is a route.
    std::ranges::find(specs, std::string_view("solution"), &ExportOptionDefinition::name)
        ->isCommandLineOnly = true;
    return specs;
}

void checkAnimationSizeLimits(const GridPtr& grid, const ExportOptionValues& values) {
    AnimationRenderer::checkGridAndFrameSizeLimits(*grid, options::toImageOptions(values));
}

Preview createAnimationFramePreview(const ExportContext& context, int frameIndex) {
    AnimationRenderer renderer = createAnimationRenderer(context);
    return {renderer.renderFrame(std::min(frameIndex, renderer.frameCount() - 1)),
            Preview::tr("%Ln frame(s) of %L1 × %L2 pixels", nullptr, renderer.frameCount())
                .arg(renderer.frameSize().width())
                .arg(renderer.frameSize().height()),
            renderer.frameCount(), true};
}

} // namespace

ExportFormat createGifFormat() {
    return {.name = "gif",
            .title = translateNoop("core", "Animated GIF"),
            .extensions = {".gif"},
            .family = "film",
            .options = listAnimationOptions(),
            .needsTrace = true,
            .validate = checkAnimationSizeLimits,
            .write = writeGif,
            .preview = createAnimationFramePreview};
}

ExportFormat createPngFrameSequenceFormat() {
    return {.name = "frames",
            .title = translateNoop("core", "Numbered PNG frames"),
            .extensions = {".png"},
            .description = translateNoop(
                "core", "The frames go beside the file that you name, which holds the last one."),
            .family = "film",
            .options = listAnimationOptions(),
            .needsTrace = true,
            .validate = checkAnimationSizeLimits,
            .listSidecarFiles = listFrameSidecarFiles,
            .write = writeLastAnimationFrameAsPng,
            .preview = createAnimationFramePreview};
}

} // namespace mazewright
