#include "ui/view3d/effects.h"

#include <QVector4D>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>

namespace mazewright {

using namespace Qt3DRender;

namespace {

QEffect* createEffectFromFragmentShader(Qt3DCore::QNode* owner, const QString& fragmentShader) {
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/transform.vert")));
    program->setFragmentShaderCode(
        QShaderProgram::loadSource(QUrl("qrc:/shaders/" + fragmentShader)));
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    auto* filterKey = new QFilterKey;
    filterKey->setName("renderingStyle");
    filterKey->setValue("forward");
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(2);
    technique->addFilterKey(filterKey);
    technique->addRenderPass(pass);
    auto* effect = new QEffect(owner);
    effect->addTechnique(technique);
    return effect;
}

class TextureDataGenerator : public QTextureImageDataGenerator {
public:
    explicit TextureDataGenerator(QImage image) : image_(std::move(image)) {}

    QTextureImageDataPtr operator()() override {
        auto data = QTextureImageDataPtr::create();
        // The shader expects premultiplied alpha; reinterpreting the format stops Qt 3D from
        // unpremultiplying.
        QImage bytes = image_.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
        bytes.reinterpretAsFormat(QImage::Format_RGBA8888);
        data->setImage(bytes);
        return data;
    }
    bool operator==(const QTextureImageDataGenerator& other) const override {
        const auto* otherGenerator = Qt3DCore::functor_cast<TextureDataGenerator>(&other);
        return otherGenerator != nullptr && otherGenerator->image_.cacheKey() == image_.cacheKey();
    }
    QT3D_FUNCTOR(TextureDataGenerator)

private:
    QImage image_;
};

QVector3D convertColorToRgbVector(const QColor& color) {
    return {color.redF(), color.greenF(), color.blueF()};
}

} // namespace

void TextureImage::setImage(const QImage& image) {
    generator_ = QSharedPointer<TextureDataGenerator>::create(image);
    notifyDataGeneratorChanged();
}

ShaderEffects::ShaderEffects(Qt3DCore::QNode* owner)
    : solid(createEffectFromFragmentShader(owner, "solid.frag")),
      ground(createEffectFromFragmentShader(owner, "ground.frag")),
      sky(createEffectFromFragmentShader(owner, "sky.frag")), pattern_(new TextureImage),
      fog_(new QParameter("fog", QVector4D(), owner)),
      horizon_(new QParameter("horizon", QVector3D(), owner)),
      zenith_(new QParameter("zenith", QVector3D(), owner)) {
    auto* texture = new QTexture2D(owner);
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapNearest);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
    texture->addTextureImage(pattern_);
    auto* pattern = new QParameter("pattern", texture, owner);
    for (QEffect* effect : {solid, ground, sky}) {
        for (QParameter* parameter : {pattern, fog_, horizon_, zenith_}) {
            effect->addParameter(parameter);
        }
    }
}

void ShaderEffects::setMaterialTheme(const MaterialTheme& theme, const QColor& horizon,
                                     const QColor& zenith) {
    if (std::exchange(theme_, &theme) != &theme) {
        pattern_->setImage(theme.createWallAndGroundTexture());
    }
    horizon_->setValue(convertColorToRgbVector(horizon));
    zenith_->setValue(convertColorToRgbVector(zenith));
}

void ShaderEffects::setFog(QVector3D center, float range) {
    fog_->setValue(range > 0 ? QVector4D(center, 1 / range) : QVector4D());
}

} // namespace mazewright
