@echo off
rem The words have no accents, since cmd reads this file in each machine's own code page.
title suslake
if not exist "%~dp0programa\suslake.exe" goto zipped
echo O explorador vai abrir no seu navegador. Da primeira vez, isso leva cerca de um minuto.
echo Deixe esta janela aberta enquanto o usa, e feche-a quando terminar.
"%~dp0programa\suslake.exe" explore %*
if errorlevel 1 pause
exit /b

:zipped
echo Antes, extraia o ZIP: use a ordem "Extrair tudo" do Windows, e abra este arquivo na pasta nova.
pause
exit /b 1
