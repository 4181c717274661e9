#pragma once

#include "mazecore/render/material_themes.h"

#include <QVector3D>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QParameter>

namespace mazewright {

/// Texture image backed by a QImage with premultiplied alpha.
class TextureImage : public Qt3DRender::QAbstractTextureImage {
public:
    void setImage(const QImage& image);
    Qt3DRender::QTextureImageDataGeneratorPtr dataGenerator() const override { return generator_; }

private:
    Qt3DRender::QTextureImageDataGeneratorPtr generator_;
};

/// Shader effects and their shared parameters. The shaders are minimal, to keep software rendering
/// fast.
class ShaderEffects {
public:
    explicit ShaderEffects(Qt3DCore::QNode* owner);

    void setMaterialTheme(const MaterialTheme& theme, const QColor& horizon, const QColor& zenith);
    /// Blends into the horizon color, fully at distance `range` from `center`. 0 disables fog.
    void setFog(QVector3D center, float range);

    Qt3DRender::QEffect* solid;
    Qt3DRender::QEffect* ground;
    Qt3DRender::QEffect* sky;

private:
    const MaterialTheme* theme_ = nullptr;
    TextureImage* pattern_;
    Qt3DRender::QParameter* fog_;
    Qt3DRender::QParameter* horizon_;
    Qt3DRender::QParameter* zenith_;
};

} // namespace mazewright
